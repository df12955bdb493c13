// A program's text as it goes into a link. The platform's own streams pack it.
import { LARGEST_FILE } from "./source-files.ts";

export async function packed(source: string): Promise<number[]> {
  const stream = new Blob([source]).stream().pipeThrough(new CompressionStream("deflate"));
  return [...new Uint8Array(await new Response(stream).arrayBuffer())];
}

/** It fails for bytes that are damaged, and as soon as they come to more than a file may. */
export function unpacked(bytes: number[]): Promise<string> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, controller) {
      size += piece.length;
      if (size > LARGEST_FILE) throw new RangeError("The code is too large");
      controller.enqueue(piece);
    },
  });
  const stream = new Blob([Uint8Array.from(bytes)]).stream();
  return new Response(
    stream.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
  ).text();
}
