// What the page and the sandboxed workers say to each other.

/** A tool's files by name, each gzipped. The one that the sandbox starts is worker.js. */
export type Files = Record<string, Blob>;

/** These three mirror core/check/finding.hpp. */
export type End = "finished" | "crashed" | "timedOut" | "flooded";

export type Obstacle =
  "none" | "slowness" | "recursion" | "memory" | "exceptions" | "shortLong" | "feature";

export interface Run {
  end: End;
  output: string;
  log: string;
  seconds: number;
  obstacle: Obstacle;
}

export function ended(end: End, log = "", obstacle: Obstacle = "none"): Run {
  return { end, output: "", log, seconds: 0, obstacle };
}

export interface Runner<Program> {
  /** Gives the failure, if the program cannot even be loaded. */
  load(program: Program): Promise<Run | null>;
  /** Every run starts from fresh state. Only the page can stop one that never ends. */
  run(input: string): Promise<Run>;
}

export interface Binary {
  wasm: Uint8Array<ArrayBuffer>;
  warnings: string;
  /** The source has a catch, so an exception is not known to be a crash. */
  catches: boolean;
}

/** The fields of `nimbell check --json`. */
export interface Finding {
  verdict: "pass" | "wrong_answer" | "crash" | "time_limit" | "compile_error" | "inconclusive";
  input: string | null;
  expected: string | null;
  actual: string | null;
  mistake: string | null;
  link: string | null;
  step: number | null;
  message: string;
  diagnosis: string[];
  log: string;
  tests: number;
  slowest_ms: number;
  skipped: number;
  caveats: string[];
}

/** A run on the user's own input has only some of them. */
export type Outcome = Partial<Finding> &
  Pick<Finding, "verdict" | "message" | "diagnosis" | "log" | "caveats">;

/** The page's language may change while a result is on show. */
export interface Translated<Value> {
  en: Value;
  ko: Value;
}
