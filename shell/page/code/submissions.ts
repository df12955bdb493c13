// The work that each of My code's three buttons asks for.

import type { GivenInput } from "../../../build/wasm/my_code.mjs";
import {
  check,
  type Problem,
  type Report,
  type Submission,
  tryInputs,
  type Watch,
} from "./jobs.ts";
import type { Reported } from "./result.ts";

type Finding = Omit<Reported, "code" | "runtime">;

/** `show` may be given the verdict before the rest is known. */
export type Judge = (
  problem: Problem,
  submission: Submission,
  watch: Watch,
  show: (finding: Finding) => void,
) => Promise<Finding>;

/** A folder's input has no link, and goes as it is. */
export const sent = ({ fragment, text }: GivenInput) => fragment || text;

export function onTests(onPass: (code: Submission) => void): Judge {
  return async (problem, submission, watch, show) => {
    const onVerdict = (report: Report) => {
      if (report.en.verdict === "pass") onPass(submission);
      show({ report });
    };
    const report = await check(problem, submission, {
      ...watch,
      onFirstFailure: (report) => show({ report }),
      onVerdict,
      wantsRecording: () => true,
    });
    return { report };
  };
}

export function onInput(input: GivenInput): Judge {
  return async (problem, submission, watch, show) => {
    const [report] = await tryInputs(problem, [sent(input)], submission, {
      ...watch,
      onVerdict: (report) => show({ report, input }),
      wantsRecording: () => true,
    });
    return { report, input };
  };
}

/** The first sample to fail is the one to step through, or else the last. */
export function onSamples(inputs: GivenInput[]): Judge {
  return async (problem, submission, watch) => {
    let [left, hasRecorded] = [inputs.length, false];
    const wantsRecording = ({ en }: Report) => {
      left--;
      const isWanted = !hasRecorded && (en.verdict !== "pass" || left === 0);
      hasRecorded ||= isWanted;
      return isWanted;
    };
    const samples = await tryInputs(problem, inputs.map(sent), submission, {
      ...watch,
      wantsRecording,
    });
    const report = samples.find(({ en }) => en.verdict !== "pass") ?? samples.at(-1) ?? samples[0];
    const hasRun = report.en.input !== null;
    return hasRun ? { report, input: inputs[samples.indexOf(report)], samples } : { report };
  };
}
