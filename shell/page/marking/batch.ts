// The files of one exercise, and the checking of those that wait, one after another.

import type { MainModule, Sheet } from "../../../build/wasm/marking.mjs";
import type { Code, Language } from "../../languages/list.ts";
import { withPlainLineEnds } from "../../line-ends.ts";
import type { Exercise } from "../../sandbox/protocol.ts";
import type { ShowProgress } from "../code/activity.ts";
import type { Outcome } from "../code/result.ts";
import type { SharedCode } from "../code/shared-code.ts";
import type { CodeApp } from "../code/words.ts";
import type { Brought } from "../files.ts";
import { gather, Refusal } from "./gather.ts";

/** What My code hands to the marking part. */
export interface Host {
  app: CodeApp;
  showCode(shared: SharedCode | null): void;
  startMark(
    exercise: Exercise,
    code: Code,
    show: ShowProgress,
  ): { result: Promise<Outcome | null>; cancel(): void };
}

export interface Listener {
  onRows(): void;
  onProgress(): void;
}

export class Batch {
  sheet: Sheet;
  /** The words of the check that is under way. */
  doing = "";
  isReading = false;
  isChecking = false;
  /** Why files were refused, or why the checking stopped. */
  trouble = "";
  hasUnsaved = false;

  readonly #host: Host;
  readonly #module: MainModule;
  readonly #listener: Listener;
  readonly #exercise: Exercise;
  readonly #results = new Map<number, Outcome>();
  /** Changes of the sheet wait for the files that are being read into its copy. */
  #reading: Promise<void> = Promise.resolve();
  #cancelCheck = () => {};
  #isCancelled = false;

  constructor(host: Host, module: MainModule, listener: Listener) {
    this.sheet = new module.Sheet();
    this.#host = host;
    this.#module = module;
    this.#listener = listener;
    this.#exercise = host.app.exercise;
  }

  /** All of the files, or none if they pass a limit. Then it checks them. */
  async add(files: Brought[]): Promise<void> {
    this.#isCancelled = false;
    this.#reading = this.#reading.then(() => this.#read(files));
    await this.#reading;
    if (!this.trouble && !this.#isCancelled) await this.checkTheRest();
  }

  async checkTheRest(): Promise<void> {
    if (this.isChecking) return;
    this.isChecking = true;
    this.#isCancelled = false;
    this.trouble = "";
    for (
      let row = this.sheet.nextWaiting();
      row !== null && !this.#isCancelled;
      row = this.sheet.nextWaiting()
    ) {
      this.#listener.onRows();
      await this.#check(row);
    }
    this.isChecking = false;
    this.#listener.onRows();
  }

  cancel(): void {
    this.#isCancelled = true;
    this.#cancelCheck();
  }

  /** Null for a file that has no program to show. */
  sharedCodeOf(row: number): SharedCode | null {
    const { file, source } = this.sheet.row(row);
    const result = this.#results.get(row) ?? null;
    return source || result ? { from: "row", file, code: this.#codeOf(row), result } : null;
  }

  #codeOf(row: number): Code {
    const { source, language } = this.sheet.row(row);
    // An editor has no other line ends, and a result is about the very text that it shows.
    return { source: withPlainLineEnds(source), language: language as Language };
  }

  async #read(files: Brought[]): Promise<void> {
    const grown = this.sheet.copy();
    this.isReading = true;
    this.trouble = "";
    this.#listener.onProgress();
    try {
      await gather(this.#module, grown, files, this.#host.app.language);
      this.sheet.delete();
      this.sheet = grown;
    } catch (error) {
      grown.delete();
      this.trouble = error instanceof Refusal ? error.message : String(error);
    }
    this.isReading = false;
    this.#listener.onRows();
  }

  async #check(row: number): Promise<void> {
    const { app, startMark } = this.#host;
    const mark = startMark(this.#exercise, this.#codeOf(row), (words) => {
      this.doing = words;
      this.#listener.onProgress();
    });
    this.#cancelCheck = mark.cancel;
    const result = await mark.result;
    do await this.#reading;
    while (this.isReading);

    if (result && "report" in result) {
      this.#results.set(row, result);
      this.sheet.setResults(row, result.report.en, result.report.ko);
      this.hasUnsaved = true;
    } else if (result?.phrase === "tools_failed") {
      // One program may be enough to bring the tools down, and the next gets new ones.
      this.sheet.setUncheckable(row, app.say("mark_failed"));
    } else {
      this.#isCancelled = true;
      if (result && result.phrase !== "cancelled")
        this.trouble = app.say(result.phrase === "page_outdated" ? result.phrase : "part_failed");
    }
  }
}
