// What each problem's last job gave, and its place in the panel.

import type { Code } from "../../languages/list.ts";
import { type Exercise, exerciseKey, type Mark } from "../../sandbox/protocol.ts";
import { hint } from "../dialogs.ts";
import { byId, make } from "../dom.ts";
import {
  card,
  figure,
  isDifference,
  marksIn,
  type Reported,
  type Result,
  reportParts,
} from "./report.ts";
import type { SharedCode } from "./shared-code.ts";
import type { CodeApp } from "./words.ts";

/** What a result is about. Shared code carries its own result. */
export interface Subject extends Exercise {
  shared: SharedCode | null;
}

export class Results {
  readonly #app: CodeApp;
  readonly #onShow: () => Subject;
  readonly #bySubject = new Map<string, Result | null>();

  constructor(app: CodeApp, onShow: () => Subject) {
    this.#app = app;
    this.#onShow = onShow;
  }

  /** The last report for the problem on show, unless something was said since. */
  get reported(): (Result & Reported) | null {
    const result = this.get(this.#onShow());
    return result && "report" in result ? result : null;
  }

  get(subject: Subject): Result | null {
    const { shared } = subject;
    return shared && !shared.isAdopted
      ? shared.result
      : (this.#bySubject.get(exerciseKey(subject)) ?? null);
  }

  set(subject: Subject, result: Result | null): void {
    const { shared } = subject;
    if (shared && !shared.isAdopted) shared.result = result;
    else this.#bySubject.set(exerciseKey(subject), result);
  }

  dropIfInputChanged(): void {
    const { summary } = this.#app;
    const { revision = summary.revision } = this.get(this.#onShow()) ?? {};
    if (revision !== summary.revision) this.set(this.#onShow(), null);
  }

  /** Whether there is a report, and it is about other code than this. */
  isStaleFor({ source, language }: Code): boolean {
    const checked = this.reported?.code;
    return checked !== undefined && (checked.source !== source || checked.language !== language);
  }

  marksFor(code: Code): Mark[] {
    const { reported } = this;
    if (!reported || this.isStaleFor(code)) return [];
    const { report } = reported;
    // The stepper shows the line of a difference.
    return isDifference(report) ? [] : marksIn(report[this.#app.language]);
  }

  show(goToLine: (line: number) => void): void {
    const result = this.get(this.#onShow());
    byId("check-result").replaceChildren(...(result ? this.#partsOf(result, goToLine) : []));
  }

  #partsOf(result: Result, goToLine: (line: number) => void): HTMLElement[] {
    const app = this.#app;
    if ("report" in result) return reportParts(app, result, goToLine);
    if (result.input)
      return [
        card("plain", app.say(result.phrase)),
        figure("check-input", app.say("counterexample"), result.input),
      ];
    if (!result.retry) return [card("plain", app.say(result.phrase))];
    const retry = make("button", { id: "check-retry", onclick: result.retry }, app.say("retry"));
    return [card("plain", app.say(result.phrase), hint(result.cause ?? ""), retry)];
  }
}
