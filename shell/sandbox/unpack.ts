import type { Files } from "./protocol.ts";

const TYPES: Record<string, string> = { js: "text/javascript", wasm: "application/wasm" };

/** A file as a server would send it. Reading it fails if gzip's checksum is wrong. */
export function unpacked(files: Files, name: string): Response {
  const file = files[name];
  if (!file) throw new TypeError(`The sandbox has no network, and no file ${name}`);
  const type = TYPES[name.split(".").at(-1) ?? ""] ?? "application/octet-stream";
  return new Response(file.stream().pipeThrough(new DecompressionStream("gzip")), {
    headers: { "content-type": type },
  });
}
