// The three things that the checker does: check a program, try it on some inputs, make the tests.
// Which inputs are run, and what their runs mean, is for core/check alone.

import { proxy, type Remote } from "comlink";
import type { HostConfig } from "../../../build/wasm/checker.mjs";
import { type Code, TOOLCHAINS } from "../../languages/list.ts";
import type { BuildContext, Built, Runtime } from "../../languages/toolchain.ts";
import { withPlainLineEnds } from "../../line-ends.ts";
import type { CheckerWorker, Request } from "../../sandbox/checker-worker.ts";
import {
  CHECKER_WORKER,
  type CheckResult,
  type Exercise,
  type RecordedRun,
  type Run,
  type Tool,
  type Translated,
} from "../../sandbox/protocol.ts";
import { Runners, runnerCount } from "../../sandbox/runners.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { controllerUnder } from "../../sandbox/signals.ts";
import { buildCacheOf, fetchTools, toolsFor } from "../../sandbox/tools.ts";
import { borrow } from "../../sandbox/worker-pool.ts";
import { borrowChecker, type OpenFolder } from "../problems/reading.ts";
import { JuryHost, toolsOfJury } from "./jury.ts";
import { finishPreload } from "./preload.ts";

export type Progress =
  | { doing: "downloading"; share: number; bytes: number }
  | { doing: "building" | "building_problem" | "making_tests" }
  | { doing: "checking"; words: Translated<string>; share: number | null };

export interface Watch {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  /** Called as soon as the verdict is known, which is before any recording. */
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
}

/** Every sandbox that the work opens with the job's signal is closed when it ends. */
async function asJob<Result>(
  problem: Problem,
  tools: Tool[],
  watch: Watch,
  work: (job: Job) => Promise<Result>,
) {
  const over = controllerUnder(watch.signal);
  const { signal } = over;
  const onProgress = (progress: Progress) => signal.aborted || watch.onProgress?.(progress);
  const open = "folder" in problem ? problem : undefined;
  try {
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
    const result = await work({ call, exercise, jury, signal, onProgress });
    await jury?.giveBack();
    // It keeps a folder's tests for the next job.
    if (open) giveBack();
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

/** Nothing if there is no such build. */
async function loadableFor(
  { build, source }: Request,
  built: Built,
  runtime: Runtime,
  context: BuildContext,
) {
  if (build === "plain") return built.loadable;
  // Here the plain build gives samples, or else the checked one.
  if (build === "profiled" || build === "jury") return undefined;
  if (build !== "textbook") return built.rebuild?.(build, source);
  const textbook = await runtime.build(source, context);
  return "loadable" in textbook ? textbook.loadable : undefined;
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
  return asJob(problem, toolsFor(runtime), watch, async (job) => {
    const { call, exercise, signal, onProgress } = job;
    const flags = await call(async (checker) => checker.judgeFlags(language));
    const context = { borrow, buildCacheOf, flags, signal };
    const runners = new Runners(runtime.runner, runnersWanted, signal);
    job.jury?.share(runtime, runners);
    const sourceName = TOOLCHAINS[language].file ?? "";
    const config = { runners: runnersWanted, language, sourceName, source, pacesDifferently: true };
    const buildAndLoad = async () => {
      await finishPreload(runtime, signal);
      const made = await runtime.build(source, context);
      return "loadable" in made ? ((await runners.load(made.loadable)) ?? made) : made;
    };
    onProgress({ doing: "building" });
    const [first, built] = await Promise.all([
      call((checker) => begin(checker, config, exercise)),
      buildAndLoad(),
    ]);
    if (!("loadable" in built)) {
      await runners.giveBack();
      return [{ ...(await call((checker) => checker.failedBuild(built))), recordedRun: null }];
    }

    const runProgram = async (request: Request) => {
      const loadable = await loadableFor(request, built, runtime, context);
      return loadable === undefined ? [] : runners.runAll(loadable, request);
    };
    const reportSoFar = async (): Promise<Report> => ({
      ...(await call((checker) => checker.result())),
      recordedRun: await call(async (checker) => checker.recorded()),
      hasSeveralAnswers: "folder" in problem && problem.hasSeveralAnswers,
    });
    const finish = async (start: Request) => {
      await runRounds(job, start, runProgram);
      await call((checker) => checker.note(built.fixes));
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
  return asJob(problem, [CHECKER_WORKER], watch, async (job) => {
    job.onProgress({ doing: "making_tests" });
    if (job.jury) await runRounds(job, await job.call((checker) => checker.makeTests()), () => []);
    const zip = await job.call((checker) => checker.zippedSuite(job.exercise));
    return new Blob([zip], { type: "application/zip" });
  });
}
