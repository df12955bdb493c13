// The box for the user's code. It is a plain one until CodeMirror has arrived.

import type { Pointer as StepperPointer } from "../../../build/wasm/my_code.mjs";
import type { guessLanguage } from "../../languages/guess.ts";
import type { Code, Language } from "../../languages/list.ts";
import type { Mark } from "../../sandbox/protocol.ts";
import { make } from "../dom.ts";
import { importPart } from "../download.ts";

export interface Pointer extends StepperPointer {
  /** The lines of a trail's steps, which get their numbers. */
  trail?: number[];
}

export interface Editor {
  /** Starts afresh, with nothing to undo. */
  open(code: Code, words: { label: string; placeholder: string }): void;
  /** A change of the whole text, which can be undone. */
  replace(source: string): void;
  setLanguage(language: Language): void;
  mark(marks: Mark[]): void;
  /** `note` stands beside the callers. */
  point(pointer: Pointer, note: string): void;
  focus(line?: number): void;
}

/** An editor takes the place of whatever the host held. */
export type MakeEditor = (host: HTMLElement, onChange: (source: string) => void) => Editor;

export const makePlainEditor: MakeEditor = (host, onChange) => {
  const box = make("textarea", { spellcheck: false, autocapitalize: "off", wrap: "off" });
  box.addEventListener("input", () => onChange(box.value));
  host.replaceChildren(box);
  return {
    open({ source }, { label, placeholder }) {
      Object.assign(box, { value: source, ariaLabel: label, placeholder });
    },
    replace(source) {
      box.select();
      box.focus();
      // The only way to a text box's own undo. It types wherever the focus is.
      const hasFocus = document.activeElement === box;
      if (!hasFocus || !document.execCommand("insertText", false, source)) box.value = source;
      onChange(box.value);
    },
    setLanguage() {},
    mark() {},
    point() {},
    focus(line) {
      box.focus();
      if (!line) return;
      const start = box.value.split("\n", line - 1).reduce((sum, text) => sum + text.length + 1, 0);
      box.setSelectionRange(start, start);
    },
  };
};

/** All that needs the languages' grammars, which are too large for the first load. */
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
