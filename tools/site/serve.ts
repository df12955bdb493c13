// Serves a folder on loopback. Run directly, it serves dist/ and prints the address.
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import serveStatic from "serve-static";

export const DEFAULT_PORT = 8923;

/** Port 0 takes any that is free. */
export function serve(folder: string, port: number): Promise<{ server: Server; url: string }> {
  // With nothing to validate a copy by, a browser fetches every file afresh.
  const files = serveStatic(folder, { etag: false, lastModified: false });
  const server = createServer((request, response) =>
    files(request, response, () => response.writeHead(404).end("Not found")),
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
