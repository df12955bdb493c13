// What the keys of local storage stand for, so that a new one counts as the user's work unasked.
import { WAITING } from "./inbox.ts";
import { CODES, INPUTS } from "./kinds.ts";

const SETTINGS = ["language", "current"];

/** They are written as soon as a lesson's screen is on show. */
const BOOKMARKS = ["lesson", "answers"];

const TEXTS = [INPUTS, CODES].flatMap(({ name, keptName }) => [`${name}.`, `${keptName}.`]);

/** Neither a setting, nor an input or a program. */
export function isProgress(key: string): boolean {
  return !SETTINGS.includes(key) && ![...TEXTS, WAITING].some((start) => key.startsWith(start));
}

/** Whether the user would miss it. Looking at examples, links and lessons stores nothing such. */
export function isWork(key: string, value: unknown): boolean {
  const { origin, moves, source } = Object(value);
  if (origin === "given") return Boolean(moves);
  return source !== "" && ![...SETTINGS, ...BOOKMARKS].includes(key);
}
