// The job that the panel has under way: its progress, its end, and cancelling it.
import type { Exercise } from "../../sandbox/protocol.ts";
import type { App } from "../app.ts";
import { byId, setText } from "../dom.ts";
import { megabytes } from "./advice.ts";
import type { Progress, Watch } from "./jobs.ts";
import { type Result, subjectOf } from "./results.ts";
import { OutdatedError, ToolError } from "./tools.ts";

export type Work = (watch: Watch) => Promise<Result | null>;

function wordsFor(app: App, progress: Progress): string {
  if (progress.doing === "checking") return progress.words[app.language];
  return app.say(progress.doing, "bytes" in progress ? megabytes(progress.bytes) : 0);
}

export class Activity {
  /** The one that it is for. */
  readonly exercise: Exercise;

  readonly #app: App;
  readonly #cancel = new AbortController();
  #progress: Progress | null = null;

  constructor(app: App) {
    this.#app = app;
    this.exercise = app.summary;
    this.show();
  }

  cancel(): void {
    this.#cancel.abort();
  }

  /** A failure of the tools is a result too, which offers the retry. */
  async run(work: Work, retry: () => void): Promise<Result | null> {
    const { signal } = this.#cancel;
    try {
      const onProgress = (progress: Progress) => {
        this.#progress = progress;
        this.show();
      };
      return await work({ signal, onProgress });
    } catch (error) {
      if (signal.aborted) return { phrase: "cancelled" };
      if (error instanceof OutdatedError) return { phrase: "page_outdated" };
      const { code, cause } =
        error instanceof ToolError ? error : new ToolError("tools_failed", error);
      byId("by-command", HTMLDetailsElement).open = true;
      return { phrase: code, cause: String(cause), retry };
    }
  }

  show(): void {
    const progress = this.#progress;
    const bar = byId("check-bar", HTMLProgressElement);
    const share = progress && "share" in progress ? progress.share : null;
    if (share === null) bar.removeAttribute("value");
    else bar.value = share;
    setText(byId("check-doing"), progress ? this.#named(wordsFor(this.#app, progress)) : "");
  }

  /** The job goes on under another problem's panel, which must not take it for its own. */
  #named(words: string): string {
    const { problems, summary } = this.#app;
    if (subjectOf(summary) === subjectOf(this.exercise)) return words;
    return `${problems.find(({ id }) => id === this.exercise.problem)?.title} · ${words}`;
  }
}
