// The three things that the checker does: check a program, try it on some inputs, make the tests.
// Which inputs are run, and what their runs mean, is for core/check alone.
import type { Remote } from "comlink";
import type { HostConfig } from "../../../build/wasm/checker.mjs";
import { type Code, TOOLCHAINS } from "../../languages/list.ts";
import type { BuildContext, Built, Runtime } from "../../languages/toolchain.ts";
import type { CheckerWorker, Request } from "../../sandbox/checker-worker.ts";
import {
  CHECKER_WORKER,
  type CheckResult,
  type Exercise,
  type RecordedRun,
  type Tool,
  type Translated,
} from "../../sandbox/protocol.ts";
import { Runners, runnerCount } from "../../sandbox/runners.ts";
import { Sandbox } from "../../sandbox/sandbox.ts";
import { controllerUnder } from "../../sandbox/signals.ts";
import { buildCacheOf, fetchTools, toolsFor } from "../../sandbox/tools.ts";
import { borrow } from "../../sandbox/worker-pool.ts";
import { finishPreload } from "./preload.ts";

export type Progress =
  | { doing: "downloading"; share: number; bytes: number }
  | { doing: "building" | "making_tests" }
  | { doing: "checking"; words: Translated<string>; share: number | null };

export interface Watch {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  /** Called as soon as the verdict is known, which is before any recording. */
  onVerdict?(report: Report): void;
  wantsRecording?(report: Report): boolean;
}

export interface Submission extends Code {
  runtime: Runtime;
}

export interface Report extends Translated<CheckResult> {
  /** For the stepper. */
  recordedRun: RecordedRun | null;
}

/** Where no stepper is shown, the only reason to record is to find the line of a wrong answer. */
export function lacksLine({ en }: Report): boolean {
  return en.verdict === "wrong_answer" && en.line === null;
}

interface Job extends Required<Pick<Watch, "signal" | "onProgress">> {
  checker: Sandbox<CheckerWorker>;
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
    const checker = await Sandbox.open<CheckerWorker>(CHECKER_WORKER, signal, (service) =>
      service.start(),
    );
    return await work({ checker, signal, onProgress });
  } finally {
    over.abort();
  }
}

/** Nothing if there is no such build. */
async function loadableFor(
  request: Request,
  built: Built,
  runtime: Runtime,
  context: BuildContext,
) {
  if (request.build === "plain") return built.loadable;
  // Here the plain build gives samples, or else the checked one.
  if (request.build === "profiled") return undefined;
  if (request.build !== "textbook") return built.rebuild?.(request.build, request.source);
  const textbook = await runtime.build(request.source, context);
  return "loadable" in textbook ? textbook.loadable : undefined;
}

type Begin = (checker: Remote<CheckerWorker>, config: HostConfig) => Promise<Request>;

/** One build serves each of the jobs in turn. It gives a report for each, or for a failed build. */
function judge(
  { runtime, language, source }: Submission,
  runnersWanted: number,
  watch: Watch,
  [begin, ...others]: [Begin, ...Begin[]],
): Promise<[Report, ...Report[]]> {
  return asJob(toolsFor(runtime), watch, async ({ checker: { call }, signal, onProgress }) => {
    const flags = await call(async (checker) => checker.judgeFlags(language));
    const context = { borrow, buildCacheOf, flags, signal };
    const runners = new Runners(runtime.runner, runnersWanted, signal);
    const sourceName = TOOLCHAINS[language].file ?? "";
    const config = { runners: runnersWanted, language, sourceName, source, pacesDifferently: true };
    const buildAndLoad = async () => {
      await finishPreload(runtime, signal);
      const made = await runtime.build(source, context);
      return "loadable" in made ? ((await runners.load(made.loadable)) ?? made) : made;
    };
    onProgress({ doing: "building" });
    const [first, built] = await Promise.all([
      call((checker) => begin(checker, config)),
      buildAndLoad(),
    ]);
    if (!("loadable" in built)) {
      await runners.giveBack();
      return [{ ...(await call((checker) => checker.failedBuild(built))), recordedRun: null }];
    }

    const runRounds = async (start: Request) => {
      for (let request = start; request.inputs.length > 0; ) {
        const { inputs, limits, progress, share } = request;
        onProgress({ doing: "checking", words: progress, share });
        const loadable = await loadableFor(request, built, runtime, context);
        const runs = loadable === undefined ? [] : await runners.runAll(loadable, inputs, limits);
        request = await call((checker) => checker.take(runs));
      }
    };
    const reportSoFar = async (): Promise<Report> => ({
      ...(await call((checker) => checker.result())),
      recordedRun: await call(async (checker) => checker.recorded()),
    });
    const finish = async (start: Request) => {
      await runRounds(start);
      await call((checker) => checker.note(built.fixes));
      const report = await reportSoFar();
      watch.onVerdict?.(report);
      if (!runtime.records || !watch.wantsRecording?.(report)) return report;
      await runRounds(await call((checker) => checker.record(source)));
      return reportSoFar();
    };
    const reports: [Report, ...Report[]] = [await finish(first)];
    for (const other of others)
      reports.push(await finish(await call((checker) => other(checker, config))));
    await runners.giveBack();
    return reports;
  });
}

/** For a mark, the tests that come after a failure are run too, to be counted. */
export async function check(
  exercise: Exercise,
  submission: Submission,
  watch: Watch,
  { isForMark = false } = {},
): Promise<Report> {
  const [report] = await judge(submission, runnerCount(), watch, [
    (checker, config) => checker.checkOnTests(exercise, config, location.href, isForMark),
  ]);
  return report;
}

/** Each input comes as a link's fragment, which has it in the judge's form. */
export function tryInputs([first = "", ...rest]: string[], submission: Submission, watch: Watch) {
  const on =
    (fragment: string): Begin =>
    (checker, config) =>
      checker.checkOnInput(fragment, config);
  return judge(submission, 1, watch, [on(first), ...rest.map(on)]);
}

export function zipSuite(exercise: Exercise, watch: Watch): Promise<Blob> {
  return asJob([CHECKER_WORKER], watch, async (job) => {
    job.onProgress({ doing: "making_tests" });
    const zip = await job.checker.call((checker) => checker.zippedSuite(exercise));
    return new Blob([zip], { type: "application/zip" });
  });
}
