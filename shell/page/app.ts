// The link between the workspace and the parts of the page. It holds no state of its own:
// a part sends a command, and every part redraws from what the workspace then says.
import { notify } from "./dom.ts";
import type { Engine, GameWords, Summary, Words } from "./engine.ts";

export class App {
  readonly engine: Engine;
  words: Words;
  summary: Summary;

  #lastSummary = "";
  readonly #listeners = {
    language: [] as (() => void)[],
    summary: [] as (() => void)[],
    command: [] as (() => void)[],
  };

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

  say(key: string): string {
    const text = this.words.words[key];
    if (text === undefined) throw new Error(`The catalogue has no "${key}"`);
    return text;
  }

  on(event: "language" | "summary" | "command", listener: () => void): void {
    this.#listeners[event].push(listener);
  }

  run(command: (workspace: Engine["workspace"]) => void): void {
    command(this.engine.workspace);
    this.refresh();
    for (const listener of this.#listeners.command) listener();
  }

  setLanguage(language: string): void {
    this.run((workspace) => {
      workspace.setLanguage(language);
      this.words = JSON.parse(workspace.words());
      this.#lastSummary = "";
      for (const listener of this.#listeners.language) listener();
    });
  }

  /** Catches up with the workspace, which the stage also changes. */
  refresh(): void {
    const notice = this.engine.workspace.takeNotice();
    if (notice) notify(notice);

    const summary = this.engine.workspace.summary();
    if (summary === this.#lastSummary) return;
    this.#lastSummary = summary;
    this.summary = JSON.parse(summary);
    for (const listener of this.#listeners.summary) listener();
  }
}
