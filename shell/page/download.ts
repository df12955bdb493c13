// Fetches the page's own code: WebAssembly modules with their fonts, and the parts that load on
// demand.
import { make } from "./dom.ts";
import { DownloadError } from "./release.ts";

export interface Addresses {
  wasm: string;
  regular: string;
  bold: string;
}

type Create<Module> = (options: unknown) => Promise<Module>;

async function download(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  const isPage = response.headers.get("content-type")?.startsWith("text/html");
  if (response.ok && !isPage) return response.arrayBuffer();
  throw new DownloadError(
    response,
    response.ok ? "not the file that was asked for" : response.status,
  );
}

async function instantiate<Module>(create: Create<Module>, url: string): Promise<Module> {
  const wasmBinary = await download(url);
  // A school's proxy may answer with a page of its own, which Emscripten would report obscurely.
  if (!WebAssembly.validate(wasmBinary)) throw new Error("The download is not valid WebAssembly");
  return create({ wasmBinary, locateFile: () => url });
}

export async function downloadModule<Module>(create: Create<Module>, addresses: Addresses) {
  const [module, regular, bold] = await Promise.all([
    instantiate(create, addresses.wasm),
    download(addresses.regular),
    download(addresses.bold),
  ]);
  // The frame and the stage share one download of each font.
  document.fonts.add(new FontFace("Nimbell Sans", regular, { weight: "400" }));
  document.fonts.add(new FontFace("Nimbell Sans", bold, { weight: "600" }));
  return { module, regular, bold };
}

/** The build writes the parts' addresses in. The one-file page has none. */
declare const PARTS: Record<Part, string>;

export type Part =
  "myCode" | "syntax" | "longView" | "lessons" | "marking" | "markup" | "qrCode" | "codeStyle";

let failures = 0;

/** It fails if the download does. */
export async function importPart<Module>(part: Part): Promise<Module> {
  const url = new URL(PARTS[part], document.baseURI);
  // A browser remembers a failed import by its address.
  if (failures > 0) url.search = `attempt=${failures}`;
  try {
    return await import(url.href);
  } catch (cause) {
    failures++;
    throw new DownloadError(url.href, cause);
  }
}

/** It fails if the download does. */
export async function addStyle(part: Part): Promise<void> {
  const link = make("link", { rel: "stylesheet", href: PARTS[part] });
  try {
    await new Promise((onload, onerror) =>
      document.head.append(Object.assign(link, { onload, onerror })),
    );
  } catch (cause) {
    link.remove();
    throw new DownloadError(link.href, cause);
  }
}
