// Class files in one file: a line of JSON with their names and sizes, and then their bytes. A zip
// would hold each name twice, and a checksum that does not compress.
import { utf8 } from "../../utf8.ts";
import type { ClassFiles } from "./jvm/linking/loader.ts";

const NEWLINE = 0x0a;

/** The parts of the file. */
export function archived(files: ClassFiles): Uint8Array[] {
  const index = [...files].map(([name, { length }]) => [name, length]);
  return [utf8(`${JSON.stringify(index)}\n`), ...files.values()];
}

export function filesIn(archive: Uint8Array): ClassFiles {
  let end = archive.indexOf(NEWLINE) + 1;
  const index: [string, number][] = JSON.parse(new TextDecoder().decode(archive.subarray(0, end)));
  const files: ClassFiles = new Map();
  for (const [name, length] of index) {
    end += length;
    files.set(name, archive.subarray(end - length, end));
  }
  return files;
}

/** In a worker. */
export async function fetchArchive(name: string): Promise<ClassFiles> {
  return filesIn(new Uint8Array(await (await fetch(name)).arrayBuffer()));
}
