import { chromium } from "playwright-core";

export function launchChromium(...args: string[]) {
  return chromium.launch({
    executablePath: process.env.NIMBELL_CHROMIUM,
    // Software WebGL, for machines with no GPU.
    args: ["--enable-unsafe-swiftshader", "--disable-quic", ...args],
  });
}

/** For page.evaluate(): a paste that needs neither the clipboard nor the focus. */
export function pasteInPage(text: string): void {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}
