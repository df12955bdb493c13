// Links to a problem that is a folder, with or without a program. docs/links.md has the format.
import type { Code } from "../../languages/list.ts";
import type { Folder } from "../../sandbox/protocol.ts";
import { packed, unpacked } from "../deflate.ts";
import { CODES, type StoredCode } from "../storage/kinds.ts";
import { fromPortable, toPortable } from "./portable.ts";
import type { OpenFolder } from "./reading.ts";

/** Most browsers and mail programs take longer ones, but no chat does. */
const MOST_PACKED_BYTES = 24_000;

const MOST_UNPACKED_BYTES = 4 * 2 ** 20;

export interface ProblemLink {
  /** The id of one that the site has, or else its files. */
  problem: string | Folder;
  code: StoredCode | undefined;
  /** That the code is said to fail on, or empty. */
  input: string;
}

/** Without the files that play no part in it, which may be private. */
export function usedPartOf({ folder, pathsUsed }: OpenFolder): Folder {
  const used = new Set(pathsUsed);
  return { ...folder, files: folder.files.filter(({ path }) => used.has(path)) };
}

/** Null if it is too large. */
export async function packLink(
  id: string,
  open: OpenFolder,
  more: { code?: Code; input?: string } = {},
) {
  const folder = id.startsWith("own/") ? usedPartOf(open) : undefined;
  const size = folder?.files.reduce((sum, { bytes }) => sum + bytes.length, 0) ?? 0;
  if (size > MOST_UNPACKED_BYTES) return null;
  // Or the receiver's copy of a problem that has no title would go without a name.
  const problem = folder ? toPortable({ ...folder, name: open.outline.en.title }) : id;
  const text = JSON.stringify({ problem, ...more });
  const bytes = 3 * text.length <= MOST_UNPACKED_BYTES ? await packed(text) : null;
  return bytes && bytes.length <= MOST_PACKED_BYTES ? bytes : null;
}

/** Null if it is damaged. */
export async function unpackLink(bytes: number[]): Promise<ProblemLink | null> {
  try {
    const { problem, code, input = "" } = JSON.parse(await unpacked(bytes, MOST_UNPACKED_BYTES));
    const isNamed = typeof problem === "string" && /^(problem|example)\/./.test(problem);
    const meant = isNamed ? problem : fromPortable(problem);
    const isWhole = meant && typeof input === "string" && (code === undefined || CODES.is(code));
    return isWhole ? { problem: meant, code, input } : null;
  } catch {
    return null;
  }
}
