// "My input": a box for each problem, which is saved as it is typed.

import type { GivenInput } from "../../../build/wasm/my_code.mjs";
import { byId, setText } from "../dom.ts";
import { isString } from "../storage/areas.ts";
import type { Store } from "../storage/store.ts";
import type { Statements } from "./statement.ts";
import type { CodeApp } from "./words.ts";

export class OwnInput {
  readonly #app: CodeApp;
  readonly #store: Store;
  readonly #statements: Statements;
  readonly #box = byId("own-input", HTMLTextAreaElement);
  /** Kept here too, so that nothing is lost where storage is blocked. */
  readonly #texts = new Map<string, string>();

  constructor(app: CodeApp, store: Store, statements: Statements) {
    this.#app = app;
    this.#store = store;
    this.#statements = statements;
    this.#box.addEventListener("input", () => {
      this.#texts.set(this.#key, this.#box.value);
      const isSaved = store.areas.write("localStorage", this.#key, this.#box.value);
      this.#warn(isSaved ? "" : app.say("input_unsaved"));
    });
  }

  /** Until the user has written one, it is the first sample. */
  show(): void {
    const text =
      this.#texts.get(this.#key) ??
      this.#store.areas.read("localStorage", this.#key, isString) ??
      this.#statements.samples[0]?.text ??
      "";
    // Setting it would end the box's own undo.
    if (text !== this.#box.value) this.#box.value = text;
    this.#warn("");
  }

  /** Null if it has an error, which is then shown. */
  read(): GivenInput | null {
    const input = this.#statements.readInput(this.#box.value);
    this.#warn(input.error);
    return input.error ? null : input;
  }

  get #key(): string {
    return `owninput.${this.#app.onShow.problem}`;
  }

  #warn(text: string): void {
    setText(byId("own-input-error"), text);
  }
}
