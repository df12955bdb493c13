// A document as browser storage and the history's entries hold it. docs/links.md has the format.
import type { Document } from "./wasm.ts";

export interface Draft {
  text: string;
  /** The variant, under the name that it was first stored by. */
  moves: string;
  hidden: boolean;
}

export function isDraft(value: unknown): value is Draft {
  const { text, moves, hidden } = Object(value);
  return typeof text === "string" && typeof moves === "string" && typeof hidden === "boolean";
}

export function toDraft({ text, variant, hidden }: Document): Draft {
  return { text, moves: variant, hidden };
}

export function fromDraft({ text, moves, hidden }: Draft): Document {
  return { text, variant: moves, hidden };
}
