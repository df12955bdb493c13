// The panel's left side: the code of the current problem, its language, and the ways it comes in.
import { type Code, isLanguage, type Language, TOOLCHAINS } from "../../toolchains/list.ts";
import { byId, make, onClick, setText } from "../dom.ts";
import { textOf } from "../files.ts";
import { offerKept } from "../kept.ts";
import type { StoredCode } from "../storage/kinds.ts";
import type { Shelf } from "../storage/shelf.ts";
import { type Editor, makePlainEditor } from "./editor.ts";
import type { Guest } from "./guest.ts";
import { LARGEST_FILE, languageOfFile } from "./source-files.ts";
import { loadSyntax, type Syntax } from "./syntax.ts";
import type { CodeApp } from "./words.ts";

function codeOf(stored: StoredCode | null): Code {
  const { source = "", language = "cpp" } = stored ?? {};
  return { source, language: isLanguage(language) ? language : "other" };
}

export class CodeBox {
  editor: Editor;

  readonly #app: CodeApp;
  readonly #shelf: Shelf<StoredCode>;
  readonly #showKeptButton: () => void;
  readonly #onChange: (switchedLanguage: boolean) => void;
  readonly #select = byId("code-language", HTMLSelectElement);
  /** Kept here too, so that nothing is lost where storage is blocked. */
  readonly #codes = new Map<string, Code>();
  #guest: Guest | null = null;
  #shown = "";
  #upgrade: Promise<void> | undefined;
  #syntax: Syntax | undefined;
  /** The code as it was before the edits that came while no language could be guessed. */
  #unguessed: { problem: string; source: string } | undefined;

  constructor(
    app: CodeApp,
    shelf: Shelf<StoredCode>,
    onChange: (switchedLanguage: boolean) => void,
  ) {
    this.#app = app;
    this.#shelf = shelf;
    this.#onChange = onChange;
    this.editor = makePlainEditor(byId("code"), (source) => this.#edited(source));

    const select = this.#select;
    select.addEventListener("change", () => this.#set({ language: select.value as Language }));
    onClick("editor-retry", () => this.show());
    const listLanguages = () => {
      const options = Object.entries(TOOLCHAINS).map(([value, { title }]) =>
        make("option", { value }, title ?? app.say("another_language")),
      );
      select.replaceChildren(...options);
    };
    listLanguages();
    app.on("language", listLanguages);
    this.#showKeptButton = offerKept(app, {
      shelf,
      button: "show-kept-code",
      title: "kept_code",
      // Programs all begin alike.
      glimpse: ({ source }) => `…${source.trimEnd().slice(-100)}`,
      reopen: (kept) => this.#replace(kept.source, codeOf(kept).language),
    });
  }

  get guest(): Guest | null {
    return this.#guest;
  }

  /** It takes the editor from the next show() on. Null brings the user's own code back. */
  set guest(guest: Guest | null) {
    if (guest === this.#guest) return;
    this.#guest = guest;
    this.#shown = "";
    this.#unguessed = undefined;
    this.#warn("");
  }

  get code(): Code {
    if (this.#guest) return this.#guest.code;
    const { problem } = this.#app.summary;
    const code = this.#codes.get(problem) ?? codeOf(this.#shelf.open(problem));
    this.#codes.set(problem, code);
    return code;
  }

  /** Settles once the editor is the best that can be had. */
  show(): Promise<void> {
    const shown = `${this.#app.summary.problem} ${this.#app.language}`;
    if (shown !== this.#shown) this.#fill();
    this.#shown = shown;
    this.#select.value = this.code.language;
    this.#showKeptButton();
    this.#upgrade ??= this.#useSyntax();
    return this.#upgrade;
  }

  /** Once the language has been guessed, or cannot be. */
  async settled(): Promise<void> {
    await this.#upgrade;
  }

  async takeFile(file: File): Promise<void> {
    const guest = this.#guest;
    const text = file.size <= LARGEST_FILE ? await textOf(this.#app, file) : null;
    if (text === null || text.includes("\0")) return this.#warn(this.#app.say("not_code"));
    await this.show();
    if (guest === this.#guest) this.#replace(text, languageOfFile(this.#app, file.name));
  }

  /** A paste beside the editor replaces the code, so it had better be code. */
  async takePaste(text: string): Promise<void> {
    await this.settled();
    if (this.#syntax?.guessLanguage(text) || !this.code.source.trim()) this.#replace(text);
    else this.#warn(this.#app.say("paste_not_code"));
  }

  #replace(source: string, language?: Language | null): void {
    if (!this.#guest)
      this.#shelf.change(
        this.#app.summary.problem,
        this.code,
        { ...this.code, source },
        "replaced",
      );
    this.editor.replace(source);
    this.#set({ language: language ?? this.code.language });
  }

  async #useSyntax(): Promise<void> {
    byId("editor-failed").hidden = true;
    this.#syntax = await loadSyntax().catch(() => {
      byId("editor-failed").hidden = false;
      this.#upgrade = undefined;
      return undefined;
    });
    const { source } = this.code;
    if (this.#unguessed?.problem === this.#app.summary.problem)
      this.#set({ language: this.#languageAfter(this.#unguessed.source, source) });

    const makeEditor = this.#syntax?.makeRichEditor;
    if (!makeEditor) return;
    const hadFocus = byId("code").contains(document.activeElement);
    this.editor = makeEditor(byId("code"), (source) => this.#edited(source));
    this.#fill();
    if (hadFocus) this.editor.focus();
  }

  #fill(): void {
    this.editor.open(this.code, {
      label: this.#app.say("code"),
      placeholder: this.#app.say("code_hint"),
    });
  }

  #edited(source: string): void {
    const before = this.code.source;
    if (!this.#syntax) this.#unguessed ??= { problem: this.#app.summary.problem, source: before };
    this.#set({ source, language: this.#languageAfter(before, source) });
  }

  /** The user's own choice of language stands until the guess changes. */
  #languageAfter(before: string, after: string): Language {
    const [old, guess] = [before, after].map((source) => this.#syntax?.guessLanguage(source));
    return guess && guess !== old ? guess : this.code.language;
  }

  #set(change: Partial<Code>): void {
    const code = { ...this.code, ...change };
    const switched = code.language !== this.code.language;
    if (this.#guest) this.#guest.code = code;
    else this.#save(code);
    this.#select.value = code.language;
    if (switched) {
      this.editor.setLanguage(code.language);
      this.editor.mark([]);
    }
    this.#onChange(switched);
  }

  #save(code: Code): void {
    const { problem } = this.#app.summary;
    this.#shelf.change(problem, this.code, code, "edited");
    this.#codes.set(problem, code);
    this.#warn(this.#shelf.save(problem, code) ? "" : this.#app.say("code_unsaved"));
    this.#showKeptButton();
  }

  #warn(text: string): void {
    setText(byId("code-warning"), text);
  }
}
