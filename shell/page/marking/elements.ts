// The small parts that the table and its dialogs share.
import type { MainModule } from "../../../build/wasm/marking.mjs";
import { make } from "../dom.ts";

export type Words = ReturnType<MainModule["phrases"]>;

/** A function as the replacement keeps a user's $ as it is. */
export const filled = (phrase: string, value: string | number) =>
  phrase.replace("{0}", () => `${value}`);

export function button(
  id: string,
  text: string,
  onclick: () => unknown,
  className = "",
): HTMLButtonElement {
  return make("button", { id, type: "button", onclick, className }, text);
}

export function actions(...parts: (Node | false)[]): HTMLElement {
  return make("div", { className: "actions" }, ...parts.filter((part) => part !== false));
}
