// The three things that the checker does: check a program, try it on some inputs, make the tests.
// Which inputs are run, and what their runs mean, is for core/check alone.

import { proxy, type Remote } from "comlink";
import type { HostConfig } from "../../../build/wasm/checker.mjs";
import { type Code, TOOLCHAINS } from "../../languages/list.ts";
import type { Runtime } from "../../languages/toolchain.ts";
import { withPlainLineEnds } from "../../line-ends.ts";
import type { CheckerWorker, Request } from "../../sandbox/checker-worker.ts";
import {
  CHECKER_WORKER,
  type CheckResult,
  type Exercise,
  type RecordedRun,
  type Run,
  type Translated,
} from "../../sandbox/protocol.ts";
import { Runners, runnerCount } from "../../sandbox/runners.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { controllerUnder } from "../../sandbox/signals.ts";
import { buildCacheOf, fetchTools, toolsFor } from "../../sandbox/tools.ts";
import { borrow } from "../../sandbox/worker-pool.ts";
import { borrowChecker, type OpenFolder } from "../problems/reading.ts";
import { JuryHost, toolsOfJury } from "./jury.ts";
import { takeOverPreload } from "./preload.ts";
import { Program } from "./program.ts";

export type Progress =
  | { doing: "downloading"; share: number; bytes: number }
  | { doing: "building" | "building_problem" | "making_tests" }
  | { doing: "checking"; words: Translated<string>; share: number | null };

export interface Watch {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  /** Called as soon as a test has failed, before the input is shrunk or the cause is known. */
  onFirstFailure?(report: Report): void;
  /** Called once the verdict is final, which is before any recording. */
  onVerdict?(report: Report): void;
  wantsRecording?(report: Report): boolean;
  /** A mark has tests of this seed, and runs those after a failure too, to count them. */
  markSeed?: number;
}

/** What a program is checked against: a built-in problem, or a folder. */
export type Problem = Exercise | OpenFolder;

export interface Submission extends Code {
  runtime: Runtime;
}

export interface Report extends Translated<CheckResult> {
  /** For the stepper. */
  recordedRun: RecordedRun | null;
  hasSeveralAnswers?: boolean;
  /** Of a mark: its problem has no generator, so no seed changes its tests. */
  hasFixedTests?: boolean;
}

/** Where no stepper is shown, the only reason to record is the trail. */
export function hasTrailDue({ en: { verdict } }: Report): boolean {
  return verdict === "wrong_answer" || verdict === "crash";
}

interface Job extends Required<Pick<Watch, "signal" | "onProgress">> {
  call: Sandbox<CheckerWorker>["call"];
  /** Null for a folder, which the checker then holds. */
  exercise: Exercise | null;
  jury: JuryHost | undefined;
  /** Those that began before the job did. */
  builds?: Promise<unknown>;
}

/** Every sandbox that the work opens with the job's signal is closed when it ends. */
async function asJob<Result>(
  problem: Problem,
  runtime: Runtime | null,
  watch: Watch,
  work: (job: Job) => Promise<Result>,
) {
  const over = controllerUnder(watch.signal);
  const { signal } = over;
  const onProgress = (progress: Progress) => signal.aborted || watch.onProgress?.(progress);
  const open = "folder" in problem ? problem : undefined;
  const tools = runtime ? toolsFor(runtime) : [CHECKER_WORKER];
  try {
    const { builds } = await takeOverPreload(runtime, signal, watch.signal);
    await fetchTools([...tools, ...(open ? toolsOfJury(open) : [])], signal, (done, bytes) =>
      onProgress({ doing: "downloading", share: done / bytes, bytes }),
    );
    const jury = open && new JuryHost(open, signal);
    if (jury) onProgress({ doing: "building_problem" });
    await jury?.finishBuilding();
    const { sandbox, giveBack } = await borrowChecker(signal);
    const { call } = sandbox;
    if (
      open &&
      !(await call(async (checker) => checker.holds(open.digest, watch.markSeed ?? null)))
    )
      await call(async (checker) => checker.open(open.folder, proxy(open.testlib)));
    const exercise = "folder" in problem ? null : problem;
    const result = await work({ call, exercise, jury, builds, signal, onProgress });
    await jury?.giveBack();
    // It keeps the problem's tests for the next job.
    giveBack();
    return result;
  } finally {
    over.abort();
  }
}

/** `runProgram` is for the rounds that are not the jury's. */
async function runRounds(
  { call, jury, onProgress }: Job,
  start: Request,
  runProgram: (request: Request) => Promise<Run[]> | Run[],
): Promise<void> {
  for (let request = start; request.inputs.length > 0; ) {
    onProgress({ doing: "checking", words: request.progress, share: request.share });
    const runs = await (jury && request.build === "jury" ? jury.run(request) : runProgram(request));
    request = await call((checker) => checker.take(runs));
  }
}

type Begin = (
  checker: Remote<CheckerWorker>,
  config: HostConfig,
  exercise: Exercise | null,
) => Promise<Request>;

/** One build serves each of the jobs in turn. It gives a report for each, or for a failed build. */
function judge(
  problem: Problem,
  { runtime, language, source: typed }: Submission,
  runnersWanted: number,
  watch: Watch,
  [begin, ...others]: [Begin, ...Begin[]],
): Promise<[Report, ...Report[]]> {
  const source = withPlainLineEnds(typed);
  return asJob(problem, runtime, watch, async (job) => {
    const { call, exercise, signal, onProgress } = job;
    const flags = await call(async (checker) => checker.judgeFlags(language));
    const checkedSource = await call(async (checker) =>
      checker.firstCheckedSource(language, source),
    );
    const runners = new Runners(runtime.runner, runnersWanted, signal);
    job.jury?.share(runtime, runners);
    const sourceName = TOOLCHAINS[language].file ?? "";
    const config = { runners: runnersWanted, language, sourceName, source, pacesDifferently: true };
    const program = new Program(
      runtime,
      runners,
      { borrow, buildCacheOf, flags, signal },
      job.builds,
    );
    onProgress({ doing: "building" });
    const [first, failure] = await Promise.all([
      call((checker) => begin(checker, config, exercise)),
      program.build(source, checkedSource, watch.signal),
    ]);
    if (failure) {
      await runners.giveBack();
      return [{ ...(await call((checker) => checker.failedBuild(failure))), recordedRun: null }];
    }

    const reportSoFar = async (): Promise<Report> => ({
      ...(await call((checker) => checker.result())),
      recordedRun: await call(async (checker) => checker.recorded()),
      hasSeveralAnswers: "folder" in problem && problem.hasSeveralAnswers,
    });
    let hasFailed = false;
    const runProgram = async (request: Request) => {
      if (request.hasFirstFailure && !hasFailed && watch.onFirstFailure) {
        hasFailed = true;
        const report = await reportSoFar();
        watch.onFirstFailure(report);
        if (report.en.verdict === "wrong_answer") program.expect("recorded");
      }
      return program.run(request);
    };
    const finish = async (start: Request) => {
      await runRounds(job, start, runProgram);
      await call((checker) => checker.note(program.fixes));
      const report = await reportSoFar();
      watch.onVerdict?.(report);
      if (!watch.wantsRecording?.(report)) return report;
      await runRounds(job, await call((checker) => checker.record()), runProgram);
      return reportSoFar();
    };
    const reports: [Report, ...Report[]] = [await finish(first)];
    for (const other of others)
      reports.push(await finish(await call((checker) => other(checker, config, exercise))));
    await runners.giveBack();
    return reports;
  });
}

export async function check(
  problem: Problem,
  submission: Submission,
  watch: Watch,
): Promise<Report> {
  const seed = watch.markSeed ?? null;
  const [report] = await judge(problem, submission, runnerCount(), watch, [
    (checker, config, exercise) => checker.checkOnTests(exercise, config, location.href, seed),
  ]);
  return report;
}

/** For a game, each input comes as a link's fragment, which has it in the judge's form. */
export function tryInputs(
  problem: Problem,
  [first = "", ...rest]: string[],
  submission: Submission,
  watch: Watch,
) {
  const on =
    (input: string): Begin =>
    (checker, config, exercise) =>
      checker.checkOnInput(exercise, input, config);
  return judge(problem, submission, 1, watch, [on(first), ...rest.map(on)]);
}

export function zipSuite(problem: Problem, watch: Watch): Promise<Blob> {
  return asJob(problem, null, watch, async (job) => {
    job.onProgress({ doing: "making_tests" });
    if (job.jury) await runRounds(job, await job.call((checker) => checker.makeTests()), () => []);
    const zip = await job.call((checker) => checker.zippedSuite(job.exercise));
    return new Blob([zip], { type: "application/zip" });
  });
}
