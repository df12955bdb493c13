// Reads and writes zips, with the platform's own streams.
import {
  BlobReader,
  configure,
  type Entry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import type { Bytes, FolderFile } from "./protocol.ts";

// No policy here allows a worker of the library's.
configure({ useWebWorkers: false });

/** A file on disk or in a zip, before it is read. */
export interface Found {
  /** Bytes, unless its zip flags it as UTF-8. A folder's ends with a slash. */
  path: string | Uint8Array;
  bytes: number;
  isLink?: boolean;
  read(): Promise<Bytes>;
}

/** A file that is null cannot be read. */
export function foundOnDisk({ path, file }: { path: string; file: Blob | null }): Found {
  const read = async () => {
    if (!file) throw new Error(path);
    return new Uint8Array(await file.arrayBuffer());
  };
  return { path, bytes: file?.size ?? 0, read };
}

/** The library would also guess. */
const isFlagged = ({ bitFlag, extraFieldUnicodePath }: Entry) =>
  bitFlag?.languageEncodingFlag || extraFieldUnicodePath?.valid;

/** It stops once there are too many. */
export async function entriesOfZip(contents: Blob, most = Infinity): Promise<Found[]> {
  // Names only ever become text here, so none can do harm.
  const zip = new ZipReader(new BlobReader(contents), {
    checkSignature: true,
    filenameValidation: "tolerant",
  });
  const found: Found[] = [];
  for await (const entry of zip.getEntriesGenerator()) {
    if (found.length > most) break;
    found.push({
      path: isFlagged(entry) ? entry.filename.normalize() : entry.rawFilename,
      bytes: entry.uncompressedSize,
      isLink: entry.symlink,
      read: async () =>
        entry.directory ? new Uint8Array() : entry.getData(new Uint8ArrayWriter()),
    });
  }
  return found;
}

const LINK_MODE = 0o120777;

export async function zipOf(files: FolderFile[], lastModDate = new Date()): Promise<Bytes> {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { lastModDate, extendedTimestamp: false });
  for (const { path, bytes, isLink } of files)
    await zip.add(path, new Uint8ArrayReader(bytes), isLink ? { unixMode: LINK_MODE } : {});
  return zip.close();
}
