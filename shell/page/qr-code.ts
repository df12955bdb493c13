// Draws a QR code. The encoder is no part of the first load.
import { generate } from "lean-qr";

export function drawQrCode(text: string, canvas: HTMLCanvasElement): void {
  generate(text).toCanvas(canvas, { off: [255, 255, 255, 255] });
}
