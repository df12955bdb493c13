// The words of index.html's elements, by selector.
import type { App } from "./app.ts";
import type { Phrase } from "./wasm.ts";

const TEXTS: Record<string, Phrase> = {
  "#chooser-top p": "promise",
  "#show-rules": "rules",
  "#language": "other_language",
  "#check-my-code span": "check_my_code",
  "#play span": "play",
  "#learn span": "learn",
  "#its-lesson": "its_lesson",
  "#hide-answers": "hide_answers",
  "#share": "share",
  "#show-mistakes": "printed_else",
  "#reveal": "reveal",
  "#show-error": "show_error",
  "#dismiss": "dismiss",
  'label[for="input"]': "input",
  "#show-examples": "examples",
  "#show-generate": "generate",
  "#open": "open",
  "#show-kept": "kept",
  "#show-work, #show-work-code": "my_work",
  "#no-webgl": "no_webgl",
  "#drop": "drop_here",
  "dialog > form button": "close",
};

/** For screen readers, and as a button's tooltip. */
const NAMES: Record<string, Phrase> = {
  "#tabs": "games",
  "#chooser": "problems",
  "#problem-search": "search_problems",
  "#check-my-code": "check_my_code",
  "#play": "play",
  "#learn": "learn",
  "#checker": "check_my_code",
  "#side": "input",
  "#undo": "undo_input",
  "#redo": "redo_input",
  "#stage": "stage",
};

function elementsAt(selector: string): NodeListOf<Element> {
  const elements = document.querySelectorAll(selector);
  if (elements.length === 0) throw new Error(`index.html has no ${selector}`);
  return elements;
}

export function showTexts<Key extends string>(
  app: App<Key>,
  texts: Record<string, Phrase | Key>,
): void {
  for (const [selector, phrase] of Object.entries(texts)) {
    for (const element of elementsAt(selector)) element.textContent = app.say(phrase);
  }
}

export function showLabels(app: App): void {
  document.documentElement.lang = app.language;
  document.title = app.say("title");
  showTexts(app, TEXTS);
  for (const [selector, phrase] of Object.entries(NAMES)) {
    for (const element of elementsAt(selector)) {
      element.setAttribute("aria-label", app.say(phrase));
      if (element instanceof HTMLButtonElement) element.title = app.say(phrase);
    }
  }
}
