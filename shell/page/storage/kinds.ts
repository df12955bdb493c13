// What browser storage holds: inputs, code, settings and progress.
// docs/links.md has the format.
import { WAITING } from "./inbox.ts";
import type { Kind, Origin } from "./saved-versions.ts";

export interface Draft {
  text: string;
  /** The variant, under the name that it was first stored by. */
  moves: string;
  hidden: boolean;
  origin?: Origin;
  /** The edit id, under its stored name. All edits of one loaded input have the same. */
  lineage?: string;
}

export interface StoredCode {
  source: string;
  language: string;
}

export const INPUTS: Kind<Draft> = {
  name: "game",
  keptName: "kept",
  is(value): value is Draft {
    const { text, moves, hidden } = Object(value);
    return typeof text === "string" && typeof moves === "string" && typeof hidden === "boolean";
  },
  textOf: ({ text }) => text,
  rulesOf: ({ moves }) => moves,
  originOf: ({ origin }) => (origin === "given" || origin === "brought" ? origin : "written"),
};

export const CODES: Kind<StoredCode> = {
  name: "code",
  keptName: "keptcode",
  is(value): value is StoredCode {
    const { source, language } = Object(value);
    return typeof source === "string" && typeof language === "string";
  },
  textOf: ({ source }) => source,
  rulesOf: () => "",
  originOf: () => "written",
};

// Any key that is not named here counts as the user's work, so a new one is saved and protected.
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
