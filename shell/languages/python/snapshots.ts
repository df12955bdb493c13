// Many programs fill a table before they read their input. That work is the same on every test, so
// it is done once, and later runs start from a snapshot of the memory.
import type { Progress, Supervisor } from "../../sandbox/supervise.ts";
import type { Interpreter, PyObject } from "./interpreter.ts";

/** Less work than this is about as quick to do again as to copy. */
const LEAST_SECONDS = 0.05;

export interface Snapshot {
  restore(wipes: boolean): void;
  /** Its parts and its globals. */
  program: PyObject;
  nextPart: number;
  progress: Progress;
}

/** The start of one run: up to its first read, or whatever else reaches outside its memory. */
export class Opening {
  snapshot: Snapshot | undefined;
  readonly #supervisor: Supervisor;
  #endedAt: number | undefined;

  constructor(supervisor: Supervisor, snapshot?: Snapshot) {
    this.#supervisor = supervisor;
    this.snapshot = snapshot;
  }

  /** Whether a snapshot would have been worth taking. */
  get isLong(): boolean {
    return (this.#endedAt ?? this.#supervisor.progress().seconds) > LEAST_SECONDS;
  }

  end(): void {
    this.#endedAt ??= this.#supervisor.progress().seconds;
  }

  /** Between two parts of the program. */
  offerSnapshot(python: Interpreter, program: PyObject, nextPart: number): void {
    const progress = this.#supervisor.progress();
    const gain = progress.seconds - (this.snapshot?.progress.seconds ?? 0);
    if (this.#endedAt !== undefined || gain < LEAST_SECONDS) return;
    try {
      this.snapshot = { restore: python.snapshot(), program, nextPart, progress };
    } catch {
      this.end(); // The browser has no memory for a copy.
    }
  }
}
