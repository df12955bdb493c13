// Loads all that needs the languages' grammars, which are too large for the first load.
import type { guessLanguage } from "../../languages/guess.ts";
import { importPart } from "../parts.ts";
import type { MakeEditor } from "./editor.ts";

export interface Syntax {
  guessLanguage: typeof guessLanguage;
  /** The one-file page has none. */
  makeRichEditor?: MakeEditor;
}

/** The build writes it in, and so leaves the grammars out of the site's own script. */
declare const ONE_FILE: boolean;

/** It fails if the download does. */
export function loadSyntax(): Promise<Syntax> {
  return ONE_FILE ? import("../../languages/guess.ts") : importPart("syntax");
}
