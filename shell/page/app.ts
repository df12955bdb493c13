// The link between the workspace and the parts of the page. A part sends a command, and every part
// redraws from what the workspace then says. The workspace knows only the games, so which other
// problem is on show is held here.
import type { Exercise, Translated } from "../sandbox/protocol.ts";
import { notify } from "./dom.ts";
import type { Collection } from "./problems/collection.ts";
import type {
  Document,
  OwnRulesWords,
  Painter,
  Phrase,
  ProblemWords,
  Summary,
  Wasm,
  Workspace,
} from "./wasm.ts";

export type Section = ReturnType<Workspace["place"]>;

type AppEvent =
  | "language"
  | "summary" // has changed
  | "refresh" // anything may have
  | "command" // came from the DOM, so the stage has yet to draw it
  | "leaving" // the present input, perhaps for another
  | "loaded"
  | "saved";

/** The id of a game under rules of one's own. */
export const OWN_RULES = /^rules\/([^/]+)\/(.+)/;

/** `Added` are the phrases of a part that has loaded. */
export class App<Added extends string = never> {
  readonly wasm: Wasm;
  problems: ProblemWords[];
  summary: Summary;
  /** The id of a problem that is a folder, while My code has it in the game's place. */
  opened: string | null = null;
  /** Of such problems, as far as they are known. */
  readonly titles = new Map<string, Translated<string>>();
  collection: Promise<Collection> | undefined;
  /** The table that My code has in the editor's place, or else a program of. Its id may be to come. */
  marks: { id: string; title: string; row?: number } | null = null;
  /** For the places that draw the stage with a module of their own. */
  readonly painters: Partial<Record<Section, Painter | null>> = {};

  readonly #phrases: Record<string, string>;
  #lastSummary = "";
  #lastDocument: { stamp: string; document: Document } | undefined;
  readonly #listeners = new Map<AppEvent, (() => void)[]>();

  constructor(wasm: Wasm, language: string) {
    this.wasm = wasm;
    wasm.workspace.setLanguage(language);
    this.#phrases = wasm.module.phrasesOf(wasm.workspace);
    this.problems = wasm.module.problemsOf(wasm.workspace);
    this.summary = wasm.module.summaryOf(wasm.workspace);
  }

  get language() {
    return this.wasm.workspace.language();
  }

  get painter(): Painter {
    return this.painters[this.wasm.workspace.place()] ?? this.wasm;
  }

  /** The workspace's game. */
  get problem(): ProblemWords {
    const problem = this.problems.find(({ id }) => id === this.summary.problem);
    if (!problem) throw new Error(`No words for ${this.summary.problem}`);
    return problem;
  }

  /** Null under the judge's rules. */
  get ownRules(): OwnRulesWords | null {
    return this.wasm.module.ownRulesOf(this.wasm.workspace);
  }

  /** A game, or the problem that is opened in its place. */
  get onShow(): Exercise {
    return this.opened ? { problem: this.opened, variant: "" } : this.summary;
  }

  get title(): string {
    return this.onShow.variant ? this.say("own_rules") : this.titleOf(this.onShow.problem);
  }

  titleOf(id: string): string {
    const [, game, variant] = OWN_RULES.exec(id) ?? [];
    if (game) return `${this.titleOf(game)} (${variant})`;
    const draft = id === "new" ? this.#phrases.new_problem : undefined;
    return (
      this.problems.find((game) => game.id === id)?.title ??
      this.titles.get(id.replace(/^edit\//, ""))?.[this.language] ??
      draft ??
      (id.startsWith("example/") ? this.#phrases[id] : undefined) ??
      id.replace(/^problem\//, "")
    );
  }

  /** With the variant as the core spells it. */
  get exercise(): Exercise {
    if (this.opened) return this.onShow;
    return { problem: this.summary.problem, variant: this.ownRules?.variant ?? "" };
  }

  /** A long text is slow to fetch, and several parts want it after each change. */
  documentOf(id: string): Document {
    const { workspace } = this.wasm;
    const stamp = `${id} ${workspace.revisionOf(id)}`;
    if (this.#lastDocument?.stamp !== stamp)
      this.#lastDocument = { stamp, document: workspace.documentOf(id) };
    return this.#lastDocument.document;
  }

  /** A number that is given as a string gets no separators. */
  say(phrase: Phrase | Added, number: number | string = 0): string {
    return this.#phrases[phrase]?.replace("{0}", () => number.toLocaleString("en")) ?? "";
  }

  withPhrases<More extends string>(phrasesIn: (tag: string) => Record<More, string>): App<More> {
    const add = () => Object.assign(this.#phrases, phrasesIn(this.language));
    add();
    // It goes first, since other listeners may use the new phrases.
    this.#listeners.get("language")?.unshift(add);
    return this as App as App<More>;
  }

  on(event: AppEvent, listener: () => void): void {
    this.#listeners.set(event, [...(this.#listeners.get(event) ?? []), listener]);
  }

  run(command: (workspace: Workspace) => void): void {
    command(this.wasm.workspace);
    this.refresh();
    this.tell("command");
  }

  /** A command that brings another input, and so a new entry in the browser's history. */
  load(command: (workspace: Workspace) => void): void {
    this.loadOrEdit((workspace) => {
      command(workspace);
      return "loaded";
    });
  }

  /**
   * For a command that only knows afterwards whether it loaded another input or edited this one.
   */
  loadOrEdit(command: (workspace: Workspace) => "loaded" | "edited"): void {
    this.tell("leaving");
    this.opened = null;
    this.marks = null;
    const done = command(this.wasm.workspace);
    this.refresh();
    this.tell("command");
    if (done === "loaded") this.tell("loaded");
  }

  setLanguage(language: string): void {
    this.run((workspace) => {
      workspace.setLanguage(language);
      Object.assign(this.#phrases, this.wasm.module.phrasesOf(workspace));
      this.problems = this.wasm.module.problemsOf(workspace);
      this.#lastSummary = "";
      this.tell("language");
    });
  }

  /** For a change that is not the workspace's. */
  redraw(): void {
    this.#lastSummary = "";
    this.run(() => {});
  }

  /** Catches up with the workspace, which the stage also changes. */
  refresh(): void {
    const { module, workspace } = this.wasm;
    const notice = workspace.takeNotice();
    if (notice) notify(notice);

    const summary = module.summaryOf(workspace);
    const stamp = JSON.stringify([summary, this.opened, this.marks]);
    if (stamp !== this.#lastSummary) {
      this.#lastSummary = stamp;
      this.summary = summary;
      this.tell("summary");
    }
    this.tell("refresh");
  }

  tell(event: AppEvent): void {
    for (const listener of this.#listeners.get(event) ?? []) listener();
  }
}
