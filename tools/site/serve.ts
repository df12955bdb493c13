// Serves a folder on loopback. Run directly, it serves dist/ and prints the address.
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, posix } from "node:path";

export const DEFAULT_PORT = 8923;

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

async function fileAt(folder: string, url: string) {
  // Normalising an absolute path drops every "..", so nothing outside the folder can be named.
  const path = posix.normalize(decodeURIComponent(new URL(url, "http://localhost").pathname));
  const file = join(folder, path.endsWith("/") ? `${path}index.html` : path);
  return { body: await readFile(file), type: TYPES[extname(file)] ?? "application/octet-stream" };
}

/** Port 0 takes any that is free. */
export function serve(folder: string, port: number): Promise<{ server: Server; url: string }> {
  const server = createServer((request, response) =>
    fileAt(folder, request.url ?? "/").then(
      ({ body, type }) =>
        response.writeHead(200, { "content-type": type, "cache-control": "no-cache" }).end(body),
      () => response.writeHead(404).end("Not found"),
    ),
  );
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => {
      resolve({ server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` });
    });
  });
}

if (import.meta.main) {
  const port = Number(process.env.PORT ?? DEFAULT_PORT);
  const { url } = await serve("dist", port).catch((error: Error) => {
    console.error(`dev: port ${port} cannot be used (${error.message}); taking another`);
    return serve("dist", 0);
  });
  console.log(`Nimbell is at ${url} (Ctrl-C stops it)`);
}
