// Checks the programs of a table that wait, one after another.
import type { Row } from "../../../build/wasm/marking.mjs";
import type { Code, Language } from "../../languages/list.ts";
import { withPlainLineEnds } from "../../line-ends.ts";
import type { Host } from "./host.ts";
import type { Marks } from "./marks.ts";

/** A program can bring the whole tab down, and must not do so at every visit. */
const MOST_STARTS = 2;

export interface Listener {
  onRows(): void;
  onProgress(): void;
  /** The words for a program that was given up on for that reason. */
  interrupted(): string;
}

/** An editor has no other line ends, and a result is about the very text that it shows. */
export function codeOf({ source, language }: Row): Code {
  return { source: withPlainLineEnds(source), language: language as Language };
}

export class Queue {
  /** The words of the check that is under way. */
  doing = "";
  isChecking = false;
  isCancelled = false;
  /** Why the checking has stopped. */
  trouble = "";

  readonly #host: Host;
  readonly #marks: Marks;
  readonly #listener: Listener;
  #cancelCheck = () => {};
  #done = 0;
  #seconds = 0;

  constructor(host: Host, marks: Marks, listener: Listener) {
    this.#host = host;
    this.#marks = marks;
    this.#listener = listener;
  }

  /** 0 until a few are done, since the first also wait for their tools. */
  get secondsEach(): number {
    return this.#done < 2 ? 0 : this.#seconds / this.#done;
  }

  async run(): Promise<void> {
    this.isCancelled = false;
    if (this.isChecking) return;
    this.isChecking = true;
    this.trouble = "";
    for (let row = this.#next(); row && !this.isCancelled; row = this.#next()) {
      this.#listener.onRows();
      const start = performance.now();
      await this.#check(row);
      this.#done++;
      this.#seconds += (performance.now() - start) / 1000;
    }
    this.isChecking = false;
    this.#listener.onRows();
  }

  cancel(): void {
    this.isCancelled = true;
    this.#cancelCheck();
  }

  #next(): Row | null {
    const { sheet } = this.#marks;
    const at = sheet.nextWaiting();
    return at === null ? null : sheet.row(at);
  }

  async #check(row: Row): Promise<void> {
    const { app, startMark } = this.#host;
    const marks = this.#marks;
    const { seed, homework } = marks;
    const exercise = homework.problems.find(({ problem }) => problem === row.problem);
    const starts = await marks.noteStart(row);
    if (starts === null) return;
    if (!exercise || starts >= MOST_STARTS) {
      // The next visit tries it again.
      await marks.noteEnd(row, seed);
      return marks.sheet.setFailure(row, this.#listener.interrupted());
    }
    const mark = startMark(exercise, codeOf(row), seed, (words) => {
      this.doing = words;
      this.#listener.onProgress();
    });
    this.#cancelCheck = mark.cancel;
    if (this.isCancelled) mark.cancel();
    const result = await mark.result;
    await marks.noteEnd(row, seed, result && "report" in result ? result.report : undefined);
    if (!result || "report" in result || result.phrase === "cancelled") return;

    if (result.phrase === "tools_failed") {
      // One program may be enough to bring the tools down, and the next gets new ones.
      marks.sheet.setFailure(row, app.say("mark_failed"));
    } else if (result.phrase === "problem_unread") {
      marks.sheet.setFailure(row, result.cause ?? app.say(result.phrase));
    } else {
      this.isCancelled = true;
      this.trouble = app.say(result.phrase === "page_outdated" ? result.phrase : "part_failed");
    }
  }
}
