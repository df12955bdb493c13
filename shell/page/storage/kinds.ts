// Inputs and code as browser storage holds them. docs/links.md has the format.
import type { Kind, Origin } from "./saved-versions.ts";

export interface Draft {
  text: string;
  /** The variant, under the name that it was first stored by. */
  moves: string;
  hidden: boolean;
  origin?: Origin;
  /** The edit id, under its stored name. It stays the same through all edits of one loaded input. */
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
