// Keeps each problem's input and code in the browser. docs/links.md has the format.
//
// A tab reads its own copy (session storage) before the shared one (local storage), and writes
// only what it changed, a key for each thing. So two tabs never undo each other's work.
import type { App } from "./app.ts";
import { byId, setText } from "./dom.ts";
import { type Draft, fromDraft, isDraft, toDraft } from "./draft.ts";

/** An input that a link took the place of. */
export interface Kept extends Draft {
  game: string;
  time: number;
}

interface KeptCode {
  source: string;
  language: string;
}

type Fault = "storage_failed" | "storage_corrupt" | null;
type Area = "localStorage" | "sessionStorage";

const PREFIX = "nimbell.v1.";
const SAVE_DELAY_MS = 250;
const MOST_KEPT = 20;

function isKept(value: unknown): value is Kept {
  const { game, time } = Object(value);
  return isDraft(value) && typeof game === "string" && typeof time === "number";
}

function isCode(value: unknown): value is KeptCode {
  const { source, language } = Object(value);
  return typeof source === "string" && typeof language === "string";
}

const isString = (value: unknown) => typeof value === "string";

export class Store {
  /** The problems whose text this very tab saved. */
  readonly ownProblems = new Set<string>();

  readonly #app: App;
  readonly #saved = new Map<string, number>();
  #fault: Fault = null;
  #timer = 0;

  constructor(app: App) {
    this.#app = app;
    app.on("language", () => this.#report(this.#fault));
  }

  get language(): string | null {
    return this.#read("localStorage", "language", isString);
  }

  set language(tag: string) {
    this.#write("localStorage", "language", tag);
  }

  /** Puts back what was saved, and saves every change from then on. */
  resume(): void {
    const app = this.#app;
    app.run((workspace) => {
      for (const { id } of app.problems) {
        const own = this.#read("sessionStorage", `game.${id}`, isDraft);
        const draft = own ?? this.#read("localStorage", `game.${id}`, isDraft);
        if (own) this.ownProblems.add(id);
        if (draft) workspace.restore(id, fromDraft(draft));
        this.#saved.set(id, workspace.revisionOf(id));
      }
      const current =
        this.#read("sessionStorage", "current", isString) ??
        this.#read("localStorage", "current", isString);
      workspace.select(current ?? app.summary.problem);
    });

    app.on("summary", () => {
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => this.#save(), SAVE_DELAY_MS);
    });
    addEventListener("pagehide", () => this.#save());
    document.addEventListener("visibilitychange", () => this.#save());
  }

  code(game: string): KeptCode | null {
    const key = `code.${game}`;
    return this.#read("sessionStorage", key, isCode) ?? this.#read("localStorage", key, isCode);
  }

  /** Returns whether it will outlast the tab. */
  keepCode(game: string, code: KeptCode): boolean {
    return this.#writeBoth(`code.${game}`, code);
  }

  /** Newest first. */
  kept(): Kept[] {
    return this.#keptKeys()
      .map((key) => this.#read("localStorage", key, isKept))
      .filter((kept) => kept !== null);
  }

  keep(game: string, draft: Draft): void {
    if (
      this.kept().some(
        (kept) => kept.game === game && kept.text === draft.text && kept.moves === draft.moves,
      )
    )
      return;
    const time = Date.now();
    this.#write("localStorage", `kept.${time}.${game}`, { ...draft, game, time });
    for (const key of this.#keptKeys().slice(MOST_KEPT)) this.#remove("localStorage", key);
  }

  #save(): void {
    const { workspace } = this.#app.wasm;
    for (const [id, saved] of this.#saved) {
      if (workspace.revisionOf(id) === saved) continue;
      this.#saved.set(id, workspace.revisionOf(id));
      this.#writeBoth(`game.${id}`, toDraft(workspace.documentOf(id)));
    }
    for (const area of ["sessionStorage", "localStorage"] as const)
      this.#write(area, "current", this.#app.summary.problem);
  }

  #writeBoth(key: string, value: unknown): boolean {
    // A stale copy would win over the shared one and the address bar after a reload.
    if (!this.#write("sessionStorage", key, value)) this.#remove("sessionStorage", key);
    const written = this.#write("localStorage", key, value);
    if (written && this.#fault === "storage_failed") this.#report(null);
    return written;
  }

  #keptKeys(): string[] {
    const keys = this.#attempt(() => Object.keys(localStorage)) ?? [];
    return keys
      .filter((key) => key.startsWith(`${PREFIX}kept.`))
      .map((key) => key.slice(PREFIX.length))
      .sort()
      .reverse();
  }

  #read<Value>(area: Area, key: string, isValid: (value: unknown) => value is Value): Value | null {
    const json = this.#attempt(() => window[area].getItem(PREFIX + key));
    if (json === null) return null;
    const value: unknown = this.#attempt(() => JSON.parse(json));
    if (isValid(value)) return value;
    this.#report("storage_corrupt");
    return null;
  }

  #write(area: Area, key: string, value: unknown): boolean {
    return this.#attempt(() => window[area].setItem(PREFIX + key, JSON.stringify(value))) !== null;
  }

  #remove(area: Area, key: string): void {
    this.#attempt(() => window[area].removeItem(PREFIX + key));
  }

  /** Even naming localStorage throws where it is blocked. */
  #attempt<Result>(work: () => Result): Result | null {
    try {
      return work();
    } catch {
      this.#report("storage_failed");
      return null;
    }
  }

  #report(fault: Fault): void {
    this.#fault = fault;
    setText(byId("storage"), fault ? this.#app.say(fault) : "");
  }
}
