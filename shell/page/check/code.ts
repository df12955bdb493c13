// The panel's left side: the code of the current problem, its language, and the ways it comes in.
import { type Code, isLanguage, type Language, TOOLCHAINS } from "../../languages/list.ts";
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

/** Whose code the editor shows: a guest's, or the user's own for the problem of this name. */
type Home = Guest | string;

/** A language that this release does not know becomes "other". */
export function codeOf(stored: StoredCode | null): Code {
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
  #lastTaken: Promise<void> | undefined;
  #syntax: Syntax | undefined;
  /** By problem, the code as it was before the edits that came while no language could be guessed. */
  readonly #unguessed = new Map<string, string>();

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
    this.#warn("");
  }

  get code(): Code {
    return this.#guest?.code ?? this.#ownCode(this.#app.summary.problem);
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

  /** Once all that was brought is in place, and its language has been guessed or cannot be. */
  async settled(): Promise<void> {
    await Promise.all([this.#upgrade, this.#lastTaken]);
  }

  takeFile(file: File): void {
    this.#takeInTurn(async (home) => {
      const text = file.size <= LARGEST_FILE ? await textOf(this.#app, file) : null;
      if (text === null || text.includes("\0")) this.#warn(this.#app.say("not_code"));
      else this.#deliver(home, text, languageOfFile(this.#app, file.name));
    });
  }

  /** A paste beside the editor replaces the code, so it had better be code. */
  takePaste(text: string): void {
    const isEmpty = !this.code.source.trim();
    this.#takeInTurn((home) => {
      if (isEmpty || this.#syntax?.guessLanguage(text)) this.#deliver(home, text);
      else this.#warn(this.#app.say("paste_not_code"));
    });
  }

  /** So that the last thing brought is the one that stays. */
  #takeInTurn(take: (home: Home) => void | Promise<void>): void {
    const home = this.#home;
    this.#lastTaken = this.settled()
      .then(() => take(home))
      .catch(reportError);
  }

  get #home(): Home {
    return this.#guest ?? this.#app.summary.problem;
  }

  #ownCode(problem: string): Code {
    const code = this.#codes.get(problem) ?? codeOf(this.#shelf.open(problem));
    this.#codes.set(problem, code);
    return code;
  }

  /** The user may have moved on while a file was read or the grammars came. */
  #deliver(home: Home, source: string, language?: Language | null): void {
    if (home === this.#home) {
      this.#replace(source, language);
    } else if (typeof home === "string") {
      const old = this.#ownCode(home);
      const code = { source, language: language ?? this.#languageAfter(old, source) };
      this.#save(home, code, "replaced");
    }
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
    if (this.#syntax) this.#guessForEarlierEdits();

    const makeEditor = this.#syntax?.makeRichEditor;
    if (!makeEditor) return;
    const hadFocus = byId("code").contains(document.activeElement);
    this.editor = makeEditor(byId("code"), (source) => this.#edited(source));
    this.#fill();
    if (hadFocus) this.editor.focus();
  }

  #guessForEarlierEdits(): void {
    for (const [problem, before] of this.#unguessed) {
      const code = this.#ownCode(problem);
      const language = this.#languageAfter({ ...code, source: before }, code.source);
      if (problem === this.#home) this.#set({ language });
      else this.#save(problem, { ...code, language });
    }
  }

  #fill(): void {
    this.editor.open(this.code, {
      label: this.#app.say("code"),
      placeholder: this.#app.say("code_hint"),
    });
  }

  #edited(source: string): void {
    const { problem } = this.#app.summary;
    if (!this.#syntax && !this.#guest && !this.#unguessed.has(problem))
      this.#unguessed.set(problem, this.code.source);
    this.#set({ source, language: this.#languageAfter(this.code, source) });
  }

  /** The user's own choice of language stands until the guess changes. */
  #languageAfter(before: Code, after: string): Language {
    const [old, guess] = [before.source, after].map((source) =>
      this.#syntax?.guessLanguage(source),
    );
    return guess && guess !== old ? guess : before.language;
  }

  #set(change: Partial<Code>): void {
    const code = { ...this.code, ...change };
    const switched = code.language !== this.code.language;
    if (this.#guest) this.#guest.code = code;
    else this.#save(this.#app.summary.problem, code);
    this.#select.value = code.language;
    if (switched) {
      this.editor.setLanguage(code.language);
      this.editor.mark([]);
    }
    this.#onChange(switched);
  }

  #save(problem: string, code: Code, how: "edited" | "replaced" = "edited"): void {
    this.#shelf.change(problem, this.#ownCode(problem), code, how);
    this.#codes.set(problem, code);
    this.#warn(this.#shelf.save(problem, code) ? "" : this.#app.say("code_unsaved"));
    this.#showKeptButton();
  }

  #warn(text: string): void {
    setText(byId("code-warning"), text);
  }
}
