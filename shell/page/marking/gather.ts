// Fills a sheet from files, folders and zips. What is read, and how much, is for core/marking to
// say.
import {
  BlobReader,
  configure,
  Uint8ArrayWriter,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import type { MainModule, Sheet } from "../../../build/wasm/marking.mjs";
import type { Translated } from "../../sandbox/protocol.ts";
import type { Brought } from "../files.ts";

// The page's policy allows no worker of the library's, and the platform's streams do the work.
configure({ useWebWorkers: false });

/** A file on disk or in a zip, before it is read. */
interface Found {
  /** A zip's is in whatever encoding it came. */
  path: string | Uint8Array;
  bytes: number;
  read(): Promise<ArrayBuffer | Uint8Array<ArrayBuffer>>;
}

/** Its message is for the user. */
export class Refusal extends Error {}

function foundFile(file: File, path: string): Found {
  // macOS stores the Hangul of a file name as separate letters.
  return { path: path.normalize(), bytes: file.size, read: () => file.arrayBuffer() };
}

function unread(path: string): Found {
  return { path: path.normalize(), bytes: 0, read: () => Promise.reject(new Error(path)) };
}

async function* entriesOf(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((done, fail) =>
      reader.readEntries(done, fail),
    );
    if (some.length === 0) return;
    yield* some;
  }
}

/** It stops once there are too many. */
async function findIn(module: MainModule, entry: FileSystemEntry, found: Found[]): Promise<void> {
  const path = entry.fullPath.slice(1);
  try {
    if (entry.isFile) {
      const file = await new Promise<File>((done, fail) =>
        (entry as FileSystemFileEntry).file(done, fail),
      );
      found.push(foundFile(file, path));
    } else if (module.isHidden(entry.name)) {
      found.push(unread(path));
    } else {
      for await (const inner of entriesOf(entry as FileSystemDirectoryEntry)) {
        if (found.length > Number(module.MOST_FILES)) return;
        await findIn(module, inner, found);
      }
    }
  } catch {
    found.push(unread(path));
  }
}

/**
 * The folder picker also gives the files of hidden folders. Each such folder counts as one entry.
 */
function pickedFile(module: MainModule, file: File): Found {
  const parts = (file.webkitRelativePath || file.name).split("/");
  const hidden = parts.findIndex((part, depth) => depth > 0 && module.isHidden(part));
  return hidden < 0
    ? foundFile(file, parts.join("/"))
    : unread(parts.slice(0, hidden + 1).join("/"));
}

async function entriesOfZip(bytes: BlobPart, most: number): Promise<Found[]> {
  // Names only ever become text here, so none can do harm.
  const zip = new ZipReader(new BlobReader(new Blob([bytes])), {
    checkSignature: true,
    filenameValidation: "tolerant",
  });
  const found: Found[] = [];
  for await (const entry of zip.getEntriesGenerator()) {
    if (found.length > most) break;
    if (entry.directory) continue;
    const path = entry.filenameUTF8 ? entry.filename.normalize() : entry.rawFilename;
    found.push({
      path,
      bytes: entry.uncompressedSize,
      read: () => entry.getData(new Uint8ArrayWriter()),
    });
  }
  return found;
}

/** It throws a Refusal as soon as the files pass a limit, and leaves the sheet half filled. */
export async function gather(
  module: MainModule,
  sheet: Sheet,
  brought: Brought[],
  language: keyof Translated<string>,
): Promise<void> {
  // Every size is offered before any file is read, so that a refusal comes at once.
  const take = async (files: Found[], zip: string): Promise<void> => {
    const offered = files.map(({ path, bytes, read }) => {
      const { want, name, refusal } = sheet.offer(zip, path, bytes, language);
      if (refusal) throw new Refusal(refusal);
      return { want, name, read };
    });
    for (const { want, name, read } of offered) {
      if (want === "nothing") continue;
      const bytes = await read().catch(() => null);
      const entries =
        bytes && want === "entries"
          ? await entriesOfZip(bytes, Number(module.MOST_FILES)).catch(() => null)
          : null;
      if (entries) await take(entries, name);
      else if (bytes && want === "text") sheet.add(name, bytes);
      else sheet.addUnreadable(name);
    }
  };

  const found: Found[] = [];
  const picked = new Set<Found["path"]>();
  for (const one of brought) {
    if (!(one instanceof File)) {
      await findIn(module, one, found);
      continue;
    }
    const file = pickedFile(module, one);
    if (!one.webkitRelativePath || !picked.has(file.path)) found.push(file);
    picked.add(file.path);
  }
  await take(
    found.sort((a, b) => (module.comesBefore(a.path, b.path) ? -1 : 1)),
    "",
  );
}
