// The three things that the checker does: check a program, try it on one input, make the tests.
// Which inputs are run, and what their runs mean, is for core/check alone.
import type { Remote } from "comlink";
import type { Terms } from "../../../build/wasm/referee.mjs";
import {
  type Finding,
  REFEREE,
  type Run,
  type Tool,
  type Translated,
} from "../../sandbox/protocol.ts";
import type { Referee, Request } from "../../sandbox/referee.ts";
import type { Runtime } from "../../toolchains/toolchain.ts";
import { Program } from "./program.ts";
import { Sandbox } from "./sandbox.ts";
import { controllerUnder } from "./signals.ts";
import { fetchTools } from "./tools.ts";

/** More would save little time, and each may take a gigabyte. */
const MOST_LANES = 2;

export type Progress =
  | { doing: "downloading"; share: number; bytes: number }
  | { doing: "building" | "making_tests" }
  | { doing: "checking"; words: Translated<string>; share: number | null };

export interface Watch {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

export interface Submission {
  runtime: Runtime;
  source: string;
}

export interface Report {
  finding: Translated<Finding>;
  /** The time limit in words, if the program ran at all. */
  limit?: Translated<string>;
}

interface Job extends Required<Watch> {
  referee: Sandbox<Referee>;
}

export function toolsFor({ runner, builders }: Runtime): Tool[] {
  return [REFEREE, runner, ...builders];
}

/** Every sandbox that the work opens with the job's signal is closed when it ends. */
async function asJob<Result>(tools: Tool[], watch: Watch, work: (job: Job) => Promise<Result>) {
  const over = controllerUnder(watch.signal);
  const { signal } = over;
  const onProgress = (progress: Progress) => signal.aborted || watch.onProgress?.(progress);
  try {
    await fetchTools(tools, signal, (done, bytes) =>
      onProgress({ doing: "downloading", share: done / bytes, bytes }),
    );
    const referee = await Sandbox.open<Referee>(REFEREE, signal, (service) => service.start());
    return await work({ referee, signal, onProgress });
  } finally {
    over.abort();
  }
}

async function runRebuilt(
  job: Job,
  { runtime, source }: Submission,
  request: Request,
): Promise<Run[]> {
  job.onProgress({ doing: "building" });
  const built = await Program.build(runtime, runtime.workaround?.(source) ?? source, 1, job.signal);
  return built instanceof Program ? built.runAll(request.inputs, request.seconds) : [built];
}

function judge(
  submission: Submission,
  lanes: number,
  watch: Watch,
  begin: (referee: Remote<Referee>, terms: Terms) => Promise<Request>,
): Promise<Report> {
  const { runtime, source } = submission;
  return asJob(toolsFor(runtime), watch, async (job) => {
    const { call } = job.referee;
    job.onProgress({ doing: "building" });
    const [first, program] = await Promise.all([
      call((referee) => begin(referee, { ...runtime.terms(source), lanes })),
      Program.build(runtime, source, lanes, job.signal),
    ]);
    if (!(program instanceof Program))
      return { finding: await call((referee) => referee.failedBuild(program)) };

    for (let request = first; request.inputs.length > 0; ) {
      job.onProgress({ doing: "checking", words: request.progress, share: request.share });
      const before = performance.now();
      const runs = request.rebuilt
        ? await runRebuilt(job, submission, request)
        : await program.runAll(request.inputs, request.seconds);
      const seconds = (performance.now() - before) / 1000;
      request = await call((referee) => referee.take(runs, seconds));
    }
    return call((referee) => referee.conclusion());
  });
}

export function check(problem: string, submission: Submission, watch: Watch): Promise<Report> {
  const lanes = Math.min(navigator.hardwareConcurrency || 1, MOST_LANES);
  return judge(submission, lanes, watch, (referee, terms) =>
    referee.examine(problem, terms, location.href),
  );
}

/** The input comes as a link's fragment, which has it in the judge's form. */
export function tryInput(fragment: string, submission: Submission, watch: Watch): Promise<Report> {
  return judge(submission, 1, watch, (referee, terms) => referee.runOnce(fragment, terms));
}

export function zipSuite(problem: string, watch: Watch): Promise<Blob> {
  return asJob([REFEREE], watch, async (job) => {
    job.onProgress({ doing: "making_tests" });
    const zip = await job.referee.call((referee) => referee.zippedSuite(problem));
    return new Blob([zip], { type: "application/zip" });
  });
}
