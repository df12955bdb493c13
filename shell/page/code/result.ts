// What a job leaves for the Result pane.

import type { GivenInput } from "../../../build/wasm/my_code.mjs";
import type { Code } from "../../languages/list.ts";
import type { Runtime } from "../../languages/toolchain.ts";
import type { CheckResult, Mark } from "../../sandbox/protocol.ts";
import type { Report } from "./jobs.ts";
import type { CodePhrase } from "./words.ts";

export interface Reported {
  report: Report;
  code: Code;
  runtime: Runtime;
  /** What it was run on, unless that was the tests. */
  input?: GivenInput;
  /** After a run of the samples, of which `report` is the first to fail. */
  samples?: Report[];
}

/** A message in the place of a report, such as why there is none. */
interface Notice {
  phrase: CodePhrase;
  cause?: string;
  retry?(): void;
}

/** The input on which shared code is said to fail. */
export interface Claim {
  claimed: GivenInput;
}

/** What a job ends with. */
export type Outcome = Reported | Notice;

export type Result = Outcome | Claim;

export function hasFailed({ en: { verdict } }: Report): boolean {
  return verdict !== "pass" && verdict !== "inconclusive";
}

/** Whether the report's line is where a finished run first differs from the game's rules. */
export function isDifference({ en: { verdict, line }, recordedRun }: Report): boolean {
  return verdict === "wrong_answer" && line !== null && recordedRun?.hasFinished === true;
}

/** The lines to underline in the editor. */
export function marksIn({ marks, line, diagnosis, caveats }: CheckResult): Mark[] {
  if (marks.length > 0 || line === null) return marks;
  return [{ line, message: diagnosis[0] ?? caveats[0] ?? "" }];
}
