// Lists the files in what was picked or dropped, folders and all.
import type { Brought } from "./files.ts";

/** The file is null if it cannot be read, or stands for a folder that is empty or passed over. */
export interface DiskFile {
  path: string;
  file: File | null;
}

interface Rules {
  isPassedOver(name: string): boolean;
  mostFiles: number;
}

/** macOS stores the Hangul of a file name as separate letters. */
const at = (path: string, file: File | null): DiskFile => ({ path: path.normalize(), file });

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

async function findIn(rules: Rules, entry: FileSystemEntry, found: DiskFile[]): Promise<void> {
  const path = entry.fullPath.slice(1);
  try {
    if (entry.isFile) {
      const file = await new Promise<File>((done, fail) =>
        (entry as FileSystemFileEntry).file(done, fail),
      );
      found.push(at(path, file));
    } else if (rules.isPassedOver(entry.name)) {
      found.push(at(path, null));
    } else {
      const before = found.length;
      for await (const inner of entriesOf(entry as FileSystemDirectoryEntry)) {
        if (found.length > rules.mostFiles) return;
        await findIn(rules, inner, found);
      }
      if (found.length === before) found.push(at(`${path}/`, null));
    }
  } catch {
    found.push(at(path, null));
  }
}

/**
 * The folder picker also gives the files of folders that are passed over. Each of those counts as one entry.
 */
function pickedFile(rules: Rules, file: File): DiskFile {
  const parts = (file.webkitRelativePath || file.name).split("/");
  const hidden = parts.findIndex((part, depth) => depth > 0 && rules.isPassedOver(part));
  return hidden < 0 ? at(parts.join("/"), file) : at(parts.slice(0, hidden + 1).join("/"), null);
}

/** It stops once there are too many. */
export async function filesAmong(rules: Rules, brought: Brought[]): Promise<DiskFile[]> {
  const found: DiskFile[] = [];
  const picked = new Set<string>();
  for (const one of brought) {
    if (!(one instanceof File)) {
      await findIn(rules, one, found);
      continue;
    }
    const file = pickedFile(rules, one);
    if (!one.webkitRelativePath || !picked.has(file.path)) found.push(file);
    picked.add(file.path);
  }
  return found;
}
