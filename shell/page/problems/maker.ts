// "New problem": the form that makes a problem, or edits one that it has made.
import { LANGUAGES, type Language, TOOLCHAINS } from "../../languages/list.ts";
import { loadSyntax, makePlainEditor, type Syntax } from "../code/editor.ts";
import type { CodeApp } from "../code/words.ts";
import { hint, labelled } from "../dialogs.ts";
import { byId, make, setText } from "../dom.ts";
import type { Store } from "../storage/store.ts";
import { type Draft, isStoredDraft, PROGRAMS, type Program } from "./draft.ts";

/** Each gives the words for why it could not be done, or nothing. */
export interface MakerActions {
  save(draft: Draft): Promise<string>;
  saveZip(draft: Draft): Promise<string>;
}

export class Maker {
  readonly #app: CodeApp;
  readonly #store: Store;
  readonly #key: string;
  readonly #draft: Draft;
  readonly #error = make("p", { id: "maker-error", className: "warning", role: "alert" });

  /** `first` is for where no draft of that id was left unfinished. */
  constructor(app: CodeApp, store: Store, id: string, first: Draft) {
    this.#app = app;
    this.#store = store;
    this.#key = `draft.${id}`;
    this.#draft = store.areas.read("localStorage", this.#key, isStoredDraft) ?? first;
  }

  async show(actions: MakerActions, isStillDue: () => boolean): Promise<void> {
    const app = this.#app;
    const syntax = await loadSyntax().catch(() => undefined);
    if (!isStillDue()) return;
    const done = make("button", { id: "maker-save", className: "solid" }, app.say("maker_done"));
    const zip = make("button", { id: "maker-zip", type: "button" }, app.say("save_problem"));
    const form = make(
      "form",
      {},
      make("h2", { id: "maker-heading" }, app.title),
      make("p", {}, app.say("maker_intro")),
      make("div", { className: "fields" }, ...this.#details()),
      make("div", { className: "fields" }, ...PROGRAMS.map((name) => this.#program(name, syntax))),
      make(
        "div",
        { className: "actions" },
        done,
        zip,
        hint(app.say("solution_in_zip")),
        this.#error,
      ),
    );
    const submit = async (action: (draft: Draft) => Promise<string>) => {
      const title = this.#draft.title.trim() || app.say("untitled");
      done.disabled = true;
      setText(this.#error, this.#objection() || (await action({ ...this.#draft, title })));
      done.disabled = false;
    };
    form.onsubmit = (event) => {
      event.preventDefault();
      void submit(actions.save);
    };
    zip.onclick = () => form.reportValidity() && submit(actions.saveZip);
    byId("maker").replaceChildren(form);
  }

  /** Once the problem itself is saved. */
  discard(): void {
    this.#store.areas.remove("localStorage", this.#key);
  }

  #objection(): string {
    const draft = this.#draft;
    const written = PROGRAMS.map((name) => draft[name]).filter(({ source }) => source.trim());
    if (written.some(({ language }) => language === "other"))
      return this.#app.say("maker_other_language");
    const hasAnswers =
      draft.correct.source.trim() || draft.samples.some(({ output }) => output.trim());
    return hasAnswers ? "" : this.#app.say("maker_needs_solution");
  }

  #changed(): void {
    const isSaved = this.#store.areas.write("localStorage", this.#key, this.#draft);
    setText(this.#error, isSaved ? "" : this.#app.say("maker_unsaved"));
  }

  /** Keeps a field and a part of the draft alike. */
  #bound<Field extends HTMLInputElement | HTMLTextAreaElement, Key extends string>(
    field: Field,
    holder: Record<Key, string | number>,
    key: Key,
  ): Field {
    field.value = String(holder[key]);
    field.addEventListener("input", () => {
      holder[key] = field.type === "number" ? Number(field.value) : field.value;
      this.#changed();
    });
    return field;
  }

  #details(): HTMLElement[] {
    const app = this.#app;
    const draft = this.#draft;
    const number = (key: "seconds" | "megabytes", min: string, max: string) => {
      const field = make("input", {
        id: `maker-${key}`,
        type: "number",
        required: true,
        min,
        max,
        step: min,
      });
      return labelled(app.say(`maker_${key}`), this.#bound(field, draft, key));
    };
    const title = make("input", {
      id: "maker-title",
      maxLength: 120,
      placeholder: app.say("untitled"),
    });
    const statement = make("textarea", {
      id: "maker-statement",
      rows: 7,
      placeholder: app.say("maker_statement_hint"),
    });
    const samples = make(
      "div",
      { id: "maker-samples", className: "fields" },
      ...draft.samples.map((sample, at) => this.#sample(sample, at)),
    );
    const addSample = () => {
      const sample = { input: "", output: "" };
      samples.append(this.#sample(sample, draft.samples.push(sample) - 1));
    };
    return [
      labelled(app.say("maker_title"), this.#bound(title, draft, "title")),
      make(
        "div",
        { className: "pair" },
        number("seconds", "0.01", "600"),
        number("megabytes", "1", "16384"),
      ),
      labelled(app.say("maker_statement"), this.#bound(statement, draft, "statement")),
      samples,
      make(
        "button",
        { id: "maker-add-sample", type: "button", onclick: addSample },
        app.say("add_sample"),
      ),
    ];
  }

  #sample(sample: Draft["samples"][number], index: number): HTMLElement {
    const box = (key: "input" | "output") => {
      const field = make("textarea", {
        id: `maker-${key}-${index + 1}`,
        rows: 3,
        wrap: "off",
        spellcheck: false,
      });
      return labelled(this.#app.say(`sample_${key}`, index + 1), this.#bound(field, sample, key));
    };
    return make("div", { className: "pair" }, box("input"), box("output"));
  }

  #program(name: Program, syntax: Syntax | undefined): HTMLElement {
    const app = this.#app;
    const code = this.#draft[name];
    const label = app.say(`maker_${name}`);
    const options = LANGUAGES.map((value) =>
      make("option", { value }, TOOLCHAINS[value].title ?? app.say("another_language")),
    );
    const select = make(
      "select",
      { id: `maker-${name}-language`, ariaLabel: `${label}: ${app.say("code_language")}` },
      ...options,
    );
    const host = make("div", { id: `maker-${name}`, className: "editor" });
    const choose = (language: Language) => {
      code.language = language;
      select.value = language;
      editor.setLanguage(language);
    };
    const editor = (syntax?.makeRichEditor ?? makePlainEditor)(host, (source) => {
      // The user's own choice of language stands until the guess changes.
      const [old, guess] = [code.source, source].map((text) => syntax?.guessLanguage(text));
      code.source = source;
      if (guess && guess !== old) choose(guess);
      this.#changed();
    });
    editor.open(code, { label, placeholder: "" });
    // Tab indents, so this is the keyboard's way out.
    host.addEventListener("keydown", ({ key }) => key === "Escape" && select.focus());
    select.value = code.language;
    select.onchange = () => {
      choose(select.value as Language);
      this.#changed();
    };
    const top = make("div", {}, make("h3", {}, label), hint(app.say(`maker_${name}_hint`)));
    return make("section", {}, host, top, select);
  }
}
