// A job that is under way: its turn, its progress, its end, and cancelling it.
import { type Exercise, exerciseKey, ToolError } from "../../sandbox/protocol.ts";
import { Queue } from "../../sandbox/queue.ts";
import { OutdatedError } from "../../sandbox/tools.ts";
import { byId, setText } from "../dom.ts";
import { megabytes } from "./advice.ts";
import type { Progress, Watch } from "./jobs.ts";
import type { Outcome } from "./result.ts";
import type { CodeApp } from "./words.ts";

export type Work = (watch: Watch) => Promise<Outcome | null>;

/** `share` is the part that is done, or null if that is unknown. */
export type ShowProgress = (words: string, share: number | null) => void;

/** Two jobs at once would make each other's programs look slow. */
const jobs = new Queue();

function wordsFor(app: CodeApp, progress: Progress): string {
  if (progress.doing === "checking") return progress.words[app.language];
  return app.say(progress.doing, "bytes" in progress ? megabytes(progress.bytes) : 0);
}

export class Activity {
  /** It has shown one, which it is refining. */
  hasResult = false;

  readonly #app: CodeApp;
  readonly #show: ShowProgress;
  readonly #cancel = new AbortController();
  #progress: Progress | null = null;

  constructor(app: CodeApp, show: ShowProgress) {
    this.#app = app;
    this.#show = show;
    this.show();
  }

  cancel(): void {
    this.#cancel.abort();
  }

  /** It never throws: a failure of the tools becomes a result that has a cause. */
  async run(work: Work): Promise<Outcome | null> {
    const { signal } = this.#cancel;
    try {
      const onProgress = (progress: Progress) => {
        this.#progress = progress;
        this.show();
      };
      return await jobs.add(signal, () => work({ signal, onProgress }));
    } catch (error) {
      if (signal.aborted) return { phrase: "cancelled" };
      if (error instanceof OutdatedError) return { phrase: "page_outdated" };
      const { code, cause } =
        error instanceof ToolError ? error : new ToolError("tools_failed", error);
      return { phrase: code, cause: String(cause) };
    }
  }

  show(): void {
    const progress = this.#progress;
    const share = progress && "share" in progress ? progress.share : null;
    this.#show(progress ? wordsFor(this.#app, progress) : "", share);
  }
}

/** A job goes on if the user opens another problem, and its progress then names its own problem. */
export function progressInPanel(app: CodeApp, exercise: Exercise): ShowProgress {
  return (words, share) => {
    const bar = byId("check-bar", HTMLProgressElement);
    if (share === null) bar.removeAttribute("value");
    else bar.value = share;
    const title = app.titleOf(exercise.problem);
    const isElsewhere = exerciseKey(app.onShow) !== exerciseKey(exercise);
    setText(byId("check-doing"), words && isElsewhere ? `${title} · ${words}` : words);
  };
}
