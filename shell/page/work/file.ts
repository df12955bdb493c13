// The file that holds all of a user's work. docs/links.md has the format.
import { fromPortable, type PortableFolder } from "../problems/portable.ts";
import { isString } from "../storage/areas.ts";
import { CODES, type Draft, INPUTS, isProgress, type StoredCode } from "../storage/kinds.ts";
import { isKept, type Kept, type Kind } from "../storage/saved-versions.ts";

const FORMAT = "nimbell-work";
const VERSION = 1;

export const MOST_MEGABYTES = 100;
export const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;

export interface Texts<Value> {
  present: Kept<Value>[];
  earlier: Kept<Value>[];
}

export interface Work {
  inputs: Texts<Draft>;
  code: Texts<StoredCode>;
  /** By their keys in storage, all the other values. */
  progress: Record<string, unknown>;
  /** The user's own. The file has no such field where there are none. */
  problems?: PortableFolder[];
}

export type Objection = "work_foreign" | "work_damaged" | "work_newer";

/** In ASCII, which stays the same in whatever encoding the file is saved again. */
function spelt(work: Work): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...work }, null, 1)}\n`.replace(
    /[^\0-\x7f]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A file past the limit would not open, so the largest inputs and problems are left out of it. */
export function writeWork(work: Work, mostBytes = MOST_BYTES): { text: string; leftOut: number } {
  const { present, earlier } = work.inputs;
  const byLength = [...present, ...earlier, ...(work.problems ?? [])]
    .map((part) => ({ part, length: JSON.stringify(part).length }))
    .sort((one, other) => other.length - one.length)
    .map(({ part }) => part);
  for (let leftOut = 0; ; leftOut++) {
    const stays = (part: (typeof byLength)[number]) => !byLength.slice(0, leftOut).includes(part);
    const inputs = { present: present.filter(stays), earlier: earlier.filter(stays) };
    const text = spelt({
      ...work,
      inputs,
      ...(work.problems && { problems: work.problems.filter(stays) }),
    });
    if (text.length <= mostBytes || leftOut === byLength.length) return { text, leftOut };
  }
}

function areTexts<Value>(kind: Kind<Value>, texts: unknown): texts is Texts<Value> {
  const { present, earlier } = Object(texts);
  return [present, earlier].every(
    (list) => Array.isArray(list) && list.every((value) => isKept(kind, value)),
  );
}

function isProgressEntry([key, value]: [string, unknown]): boolean {
  if (/^(passed|learnt)\./.test(key)) return value === true;
  return key === "lesson" ? isString(value) : isProgress(key);
}

/** All of it is checked first, so that a bad file changes nothing. */
export function readWork(text: string): Work | Objection {
  let file: Record<string, unknown>;
  try {
    file = Object(JSON.parse(text));
  } catch {
    return text.includes(`"${FORMAT}"`) ? "work_damaged" : "work_foreign";
  }
  const { format, version, inputs, code, progress, problems } = file;
  if (format !== FORMAT) return "work_foreign";
  if (typeof version === "number" && version > VERSION) return "work_newer";
  const isWhole =
    version === VERSION &&
    areTexts(INPUTS, inputs) &&
    areTexts(CODES, code) &&
    progress?.constructor === Object &&
    Object.entries(progress).every(isProgressEntry) &&
    (problems === undefined || (Array.isArray(problems) && problems.every(fromPortable)));
  return isWhole
    ? { inputs, code, progress: { ...progress }, ...(problems && { problems }) }
    : "work_damaged";
}
