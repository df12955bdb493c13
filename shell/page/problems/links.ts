// Links to a problem that is a folder, with or without a program. docs/links.md has the format.
import type { Code } from "../../languages/list.ts";
import type { Folder } from "../../sandbox/protocol.ts";
import { packed, unpacked } from "../deflate.ts";
import { CODES, type StoredCode } from "../storage/kinds.ts";
import { fromPortable, type PortableFolder, toPortable } from "./portable.ts";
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

/** Null if its files come to more than that. */
export function portableProblem(open: OpenFolder, mostBytes: number): PortableFolder | null {
  const folder = usedPartOf(open);
  if (folder.files.reduce((sum, { bytes }) => sum + bytes.length, 0) > mostBytes) return null;
  // Or the receiver's copy of a problem that has no title would go without a name.
  return toPortable({ ...folder, name: open.outline.en.title });
}

/** Null if it is too large for a link. */
export async function packIfSmall(json: string): Promise<number[] | null> {
  const bytes = 3 * json.length <= MOST_UNPACKED_BYTES ? await packed(json) : null;
  return bytes && bytes.length <= MOST_PACKED_BYTES ? bytes : null;
}

/** Null if it is too large. */
export async function packLink(
  id: string,
  open: OpenFolder,
  more: { code?: Code; input?: string } = {},
) {
  const problem = id.startsWith("own/") ? portableProblem(open, MOST_UNPACKED_BYTES) : id;
  return problem ? packIfSmall(JSON.stringify({ problem, ...more })) : null;
}

/** Empty if it is damaged. */
export function jsonOfLink(bytes: number[]): Promise<string> {
  return unpacked(bytes, MOST_UNPACKED_BYTES).catch(() => "");
}

/** Null if it is damaged. */
export function readLink(json: string): ProblemLink | null {
  try {
    const { problem, code, input = "" } = JSON.parse(json);
    const isNamed = typeof problem === "string" && /^(problem|example)\/./.test(problem);
    const meant = isNamed ? problem : fromPortable(problem);
    const isWhole = meant && typeof input === "string" && (code === undefined || CODES.is(code));
    return isWhole ? { problem: meant, code, input } : null;
  } catch {
    return null;
  }
}
