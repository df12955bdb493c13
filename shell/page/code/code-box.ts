// The panel's left side: the code of the current problem, its language, and the ways it comes in.
import { type Code, isLanguage, type Language, TOOLCHAINS } from "../../languages/list.ts";
import { byId, make, onClick, setText } from "../dom.ts";
import { languageOfFile } from "../files.ts";
import { isInCode } from "../place.ts";
import type { BroughtCode, Coming, Inbox } from "../storage/inbox.ts";
import type { StoredCode } from "../storage/kinds.ts";
import type { How, SavedVersions } from "../storage/saved-versions.ts";
import type { Store } from "../storage/store.ts";
import { type Editor, loadSyntax, makePlainEditor, type Syntax } from "./editor.ts";
import type { SharedCode } from "./shared-code.ts";
import type { CodeApp } from "./words.ts";

interface Listener {
  onChange(switchedLanguage: boolean): void;
  /** `hadOwn` is whether other code of the user's had to make way. */
  onAdoption(shared: SharedCode, hadOwn: boolean): void;
}

/** A language that this release does not know becomes "other". */
export function codeOf(stored: StoredCode | null): Code {
  const { source = "", language = "cpp" } = stored ?? {};
  return { source, language: isLanguage(language) ? language : "other" };
}

export class CodeBox {
  editor: Editor;

  readonly #app: CodeApp;
  readonly #store: Store;
  readonly #versions: SavedVersions<StoredCode>;
  readonly #inbox: Inbox;
  readonly #listener: Listener;
  readonly #select = byId("code-language", HTMLSelectElement);
  /** Kept here too, so that nothing is lost where storage is blocked. */
  readonly #codes = new Map<string, Code>();
  #shared: SharedCode | null = null;
  #shown = "";
  #upgrade: Promise<void> | undefined;
  #lastTaken: Promise<void> | undefined;
  #syntax: Syntax | undefined;
  /** By problem, the code before any edits that were made while the grammars were loading. */
  readonly #unguessed = new Map<string, string>();

  constructor(app: CodeApp, store: Store, listener: Listener) {
    this.#app = app;
    this.#store = store;
    this.#versions = store.codes;
    this.#inbox = store.inbox;
    this.#listener = listener;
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
  }

  get shared(): SharedCode | null {
    return this.#shared;
  }

  /** The editor has it from the next show() on. Null brings the user's own code back. */
  set shared(shared: SharedCode | null) {
    if (shared === this.#shared) return;
    this.#shared = shared;
    this.#shown = "";
    this.#warn("");
  }

  get code(): Code {
    return this.#shared?.code ?? this.ownCode(this.#key);
  }

  /** Settles once CodeMirror has loaded, or has failed to. */
  show(): Promise<void> {
    const shown = `${this.#key} ${this.#app.language}`;
    if (shown !== this.#shown) this.#fill();
    this.#shown = shown;
    this.#select.value = this.code.language;
    this.#showKeptButton();
    this.#upgrade ??= this.#useSyntax();
    this.#emptyInbox(null);
    return this.#upgrade;
  }

  /** Once all that was brought is in place, and its language has been guessed or cannot be. */
  async settled(): Promise<void> {
    await Promise.all([this.#upgrade, this.#lastTaken]);
  }

  /** A file, or a paste beside the editor. It takes the place of the code on show. */
  take(code: Coming): void {
    const problem = this.#key;
    const shared = this.#shared;
    if (shared?.from === "row") {
      this.#takeInTurn(async () => this.#deliver(problem, shared, await code));
    } else {
      this.#inbox.add(problem, code);
      this.#emptyInbox(shared);
    }
  }

  ownCode(problem: string): Code {
    const code = this.#codes.get(problem) ?? codeOf(this.#versions.open(problem));
    this.#codes.set(problem, code);
    return code;
  }

  /** The problem need not be on show. The old code is kept as a saved version. */
  replaceOwn(problem: string, code: Code): void {
    if (this.#shows(problem, null)) {
      this.#replace(code.source, code.language);
    } else {
      this.#save(problem, code, "replaced");
      // The editor may still hold the old code, out of sight.
      if (!isInCode(this.#app)) this.#shown = "";
    }
  }

  /** Unless the other problem has code already. */
  copy(from: string, to: string): void {
    if (!this.ownCode(to).source.trim() && this.ownCode(from).source)
      this.replaceOwn(to, this.ownCode(from));
  }

  /** For a problem that is not on show. */
  forget(problem: string): void {
    this.#codes.delete(problem);
    this.#versions.remove(problem);
  }

  /** Under which the code of the problem on show is kept. */
  get #key(): string {
    return this.#store.codeKeyOf(this.#app.exercise);
  }

  #shows(problem: string, shared: SharedCode | null): boolean {
    const isFilled = this.#shown.startsWith(`${problem} `);
    return isFilled && problem === this.#key && shared === this.#shared;
  }

  #emptyInbox(shared: SharedCode | null): void {
    for (const waiting of this.#inbox.claim(this.#key))
      this.#takeInTurn(async () => {
        const code = await waiting.code;
        this.#inbox.remove(waiting);
        this.#deliver(waiting.game, shared, code);
      });
  }

  /** One at a time and in order, so that the last code to be brought is the one that stays. */
  #takeInTurn(take: () => Promise<void>): void {
    this.#lastTaken = this.settled().then(take).catch(reportError);
  }

  /** The user may have moved on while a file was read or the grammars came. */
  #deliver(problem: string, shared: SharedCode | null, brought: BroughtCode | null): void {
    const old = shared?.code ?? this.ownCode(problem);
    if (!brought || !this.#isAcceptable(brought, old)) {
      this.#warn(this.#app.say(brought ? "paste_not_code" : "not_code"));
      return;
    }
    const { source, file = "" } = brought;
    const language = languageOfFile(this.#app, file) ?? this.#languageAfter(old, source);
    if (shared && this.#shows(problem, shared)) this.#replace(source, language);
    else if (shared?.from !== "row") this.replaceOwn(problem, { source, language });
  }

  /** A paste replaces the code, so it had better be code. Without the grammars nobody can tell. */
  #isAcceptable({ source, file }: BroughtCode, old: Code): boolean {
    return Boolean(
      file || !old.source.trim() || !this.#syntax || this.#syntax.guessLanguage(source),
    );
  }

  #replace(source: string, language: Language): void {
    const problem = this.#key;
    if (!this.#shared) this.#versions.change(problem, this.code, { source, language }, "replaced");
    this.editor.replace(source);
    this.#set({ language });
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
      const code = this.ownCode(problem);
      const language = this.#languageAfter({ ...code, source: before }, code.source);
      if (this.#shows(problem, null)) this.#set({ language });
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
    const problem = this.#key;
    const before = this.code;
    if (this.#shared && this.#shared.from !== "row") this.#adopt(this.#shared, source);
    if (!this.#syntax && !this.#shared && !this.#unguessed.has(problem))
      this.#unguessed.set(problem, before.source);
    this.#set({ source, language: this.#languageAfter(before, source) });
  }

  /** Makes shared code the user's own. The editor keeps its caret and its undo history. */
  #adopt(shared: SharedCode, source: string): void {
    this.#shared = null;
    const hadOwn = this.#save(this.#key, { ...shared.code, source }, "replaced");
    this.#listener.onAdoption(shared, hadOwn);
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
    if (this.#shared) this.#shared.code = code;
    else this.#save(this.#key, code);
    this.#select.value = code.language;
    if (switched) {
      this.editor.setLanguage(code.language);
      this.editor.mark([]);
    }
    this.#listener.onChange(switched);
  }

  /** Returns whether the code before it had to be kept. */
  #save(problem: string, code: Code, how: How = "edited"): boolean {
    const kept = this.#versions.change(problem, this.ownCode(problem), code, how);
    this.#codes.set(problem, code);
    this.#warn(this.#versions.save(problem, code) ? "" : this.#app.say("code_unsaved"));
    this.#showKeptButton();
    return kept !== null;
  }

  #showKeptButton(): void {
    byId("show-kept-code").hidden = !this.#versions.hasKept();
  }

  #warn(text: string): void {
    setText(byId("code-warning"), text);
  }
}
