// The compression of what links hold.

export async function packed(text: string): Promise<number[]> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  return [...new Uint8Array(await new Response(stream).arrayBuffer())];
}

/** It fails for bytes that are damaged, and as soon as they come to more than `mostBytes`. */
export function unpacked(bytes: number[], mostBytes: number): Promise<string> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, controller) {
      size += piece.length;
      if (size > mostBytes) throw new RangeError("The link holds too much");
      controller.enqueue(piece);
    },
  });
  const stream = new Blob([Uint8Array.from(bytes)]).stream();
  return new Response(
    stream.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
  ).text();
}
