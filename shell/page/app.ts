// The link between the workspace and the parts of the page. It holds no state of its own:
// a part sends a command, and every part redraws from what the workspace then says.
import { notify } from "./dom.ts";
import type { Engine, GameWords, Summary, Words } from "./engine.ts";

type Moment =
  | "language"
  | "summary" // has changed
  | "refresh" // anything may have
  | "command" // came from the frame, so the stage has yet to see it
  | "leaving" // the present input for another
  | "loaded";

type Command = (workspace: Engine["workspace"]) => void;

export class App {
  readonly engine: Engine;
  words: Words;
  summary: Summary;

  #lastSummary = "";
  readonly #listeners = new Map<Moment, (() => void)[]>();

  constructor(engine: Engine, language: string) {
    this.engine = engine;
    engine.workspace.setLanguage(language);
    this.words = JSON.parse(engine.workspace.words());
    this.summary = JSON.parse(engine.workspace.summary());
  }

  get game(): GameWords {
    const game = this.words.games.find(({ id }) => id === this.summary.game);
    if (!game) throw new Error(`No words for ${this.summary.game}`);
    return game;
  }

  say(key: string, number = 0): string {
    const text = this.words.words[key];
    if (text === undefined) throw new Error(`The catalogue has no "${key}"`);
    return text.replace("{0}", number.toLocaleString("en"));
  }

  on(moment: Moment, listener: () => void): void {
    this.#listeners.set(moment, [...(this.#listeners.get(moment) ?? []), listener]);
  }

  run(command: Command): void {
    command(this.engine.workspace);
    this.refresh();
    this.#tell("command");
  }

  /** A command that brings another input, and so a new entry in the browser's history. */
  load(command: Command): void {
    this.#tell("leaving");
    this.run(command);
    this.#tell("loaded");
  }

  setLanguage(language: string): void {
    this.run((workspace) => {
      workspace.setLanguage(language);
      this.words = JSON.parse(workspace.words());
      this.#lastSummary = "";
      this.#tell("language");
    });
  }

  /** Catches up with the workspace, which the stage also changes. */
  refresh(): void {
    const notice = this.engine.workspace.takeNotice();
    if (notice) notify(notice);

    const summary = this.engine.workspace.summary();
    if (summary !== this.#lastSummary) {
      this.#lastSummary = summary;
      this.summary = JSON.parse(summary);
      this.#tell("summary");
    }
    this.#tell("refresh");
  }

  #tell(moment: Moment): void {
    for (const listener of this.#listeners.get(moment) ?? []) listener();
  }
}
