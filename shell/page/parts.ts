// Loads the scripts that are no part of the first load.
import { DownloadError } from "./release.ts";

/** The build writes their addresses in. The one-file page has none. */
declare const PARTS: Record<Part, string>;

export type Part = "myCode" | "syntax" | "longView" | "lessons" | "marking" | "qrCode";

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
