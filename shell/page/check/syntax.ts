// Loads all that needs the languages' grammars, which are too large for the first load.
import type { guessLanguage } from "../../toolchains/guess.ts";
import type { MakeEditor } from "./editor.ts";
import { manifest } from "./tools.ts";

export interface Syntax {
  guessLanguage: typeof guessLanguage;
  /** The one-file page has none. */
  makeRichEditor?: MakeEditor;
}

/** The build writes it in, and so leaves the grammars out of the site's own script. */
declare const ONE_FILE: boolean;

let failures = 0;

/** It fails if the download does. */
export async function loadSyntax(): Promise<Syntax> {
  if (ONE_FILE) return import("../../toolchains/guess.ts");
  const url = new URL(manifest?.editor ?? "", document.baseURI);
  // A browser remembers a failed import by its address.
  if (failures > 0) url.search = `attempt=${failures}`;
  try {
    return await import(url.href);
  } catch (cause) {
    failures++;
    throw cause;
  }
}
