// What each problem's last job gave, and what the editor shows of it.
import type { Code } from "../../languages/list.ts";
import { type Exercise, exerciseKey, type Mark } from "../../sandbox/protocol.ts";
import type { Pointer } from "./editor.ts";
import { isDifference, marksIn, type Reported, type Result } from "./result.ts";
import type { SharedCode } from "./shared-code.ts";
import { NOWHERE } from "./stepping.ts";
import type { CodeApp } from "./words.ts";

/** What a result is about. Shared code carries its own results. */
export interface Subject extends Exercise {
  shared: SharedCode | null;
  /** A run on the user's input has a result apart, so that it does not replace a check's. */
  slot: "result" | "inputResult";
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
  get reported(): Reported | null {
    const result = this.get(this.#onShow());
    return result && "report" in result ? result : null;
  }

  get(subject: Subject): Result | null {
    const { shared, slot } = subject;
    const key = slot + exerciseKey(subject);
    return (shared && !shared.isAdopted ? shared[slot] : this.#bySubject.get(key)) ?? null;
  }

  set(subject: Subject, result: Result | null): void {
    const { shared, slot } = subject;
    if (shared && !shared.isAdopted) shared[slot] = result;
    else this.#bySubject.set(slot + exerciseKey(subject), result);
  }

  /** Whether there is a report, and it is about other code than this. */
  isStaleFor({ source, language }: Code): boolean {
    const checked = this.reported?.code;
    return checked !== undefined && (checked.source !== source || checked.language !== language);
  }

  /** A fault's line is underlined. */
  marksFor(code: Code): Mark[] {
    const report = this.reported?.report;
    if (!report || this.isStaleFor(code) || isDifference(report)) return [];
    return marksIn(report[this.#app.language]);
  }

  /** A difference's line is highlighted, with its callers, and the trail's lines are numbered. */
  pointerFor(code: Code, steps: number): Pointer {
    const report = this.reported?.report;
    if (!report || this.isStaleFor(code)) return NOWHERE;
    const lines = isDifference(report) ? [report.en.line ?? 0, ...report.en.callers] : [];
    return {
      lines,
      isAtFault: true,
      trail: report.en.trail.slice(0, steps).map(({ line }) => line),
    };
  }
}
