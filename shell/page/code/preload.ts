// Does what it can of a check while the student is still writing: it starts the tools, makes the
// tests and builds the code. It downloads nothing, and runs none of their code.
import type { Code } from "../../languages/list.ts";
import type { Runtime } from "../../languages/toolchain.ts";
import { withPlainLineEnds } from "../../line-ends.ts";
import type { Exercise } from "../../sandbox/protocol.ts";
import { Runners, runnerCount } from "../../sandbox/runners.ts";
import { whenAborted } from "../../sandbox/signals.ts";
import { buildCacheOf, bytesToDownload, manifest, toolsFor } from "../../sandbox/tools.ts";
import { borrow } from "../../sandbox/worker-pool.ts";
import { borrowChecker } from "../problems/reading.ts";

export interface Wanted extends Code {
  runtime: Runtime;
  /** Null for a problem that is a folder. */
  exercise: Exercise | null;
  /** It has just been run, so there is time for what will speed up its next version. */
  hasRun?: boolean;
}

interface Preload {
  runtime: Runtime;
  life: AbortController;
  /** Its runners and its checker are then in the pool. */
  started: Promise<unknown>;
  done: Promise<unknown>;
}

/** A source can keep a compiler busy for ever. */
const LONGEST_MS = 30_000;

const TYPING_PAUSE_MS = 600;

let running: Preload | null = null;
let waiting: Wanted | null = null;
let jobs = 0;
let timer = 0;

async function prepareChecker({ language, source, exercise }: Wanted, signal: AbortSignal) {
  const { sandbox, giveBack } = await borrowChecker(signal);
  const flags = await sandbox.call(async (checker) => checker.judgeFlags(language));
  const checkedSource = await sandbox.call(async (checker) =>
    checker.firstCheckedSource(language, source),
  );
  const tests = sandbox.call(async (checker) => exercise && checker.prepareTests(exercise));
  return { flags, checkedSource, finished: tests.then(giveBack) };
}

async function openRunners({ runner }: Runtime, signal: AbortSignal): Promise<void> {
  const runners = new Runners(runner, runnerCount(), signal);
  await runners.open();
  await runners.giveBack();
}

async function begin(wanted: Wanted, signal: AbortSignal) {
  const { runtime, source } = wanted;
  if (!manifest || (await bytesToDownload(toolsFor(runtime))) > 0) return {};
  const { flags, checkedSource, finished } = await prepareChecker(wanted, signal);
  const context = { borrow, buildCacheOf, flags, signal };
  const prebuilt = wanted.hasRun
    ? runtime.precompile?.(source, context)
    : source.trim() && runtime.prebuild?.(source, checkedSource, context);
  const built = Promise.allSettled([prebuilt || runtime.warmUp?.(context)]);
  await Promise.all([finished, openRunners(runtime, signal)]);
  return { built };
}

export function startPreload(wanted: Wanted): void {
  clearTimeout(timer);
  if (jobs > 0) return;
  if (running) {
    if (running.runtime !== wanted.runtime) running.life.abort();
    waiting = wanted;
    return;
  }
  const life = new AbortController();
  const limit = setTimeout(() => life.abort(), LONGEST_MS);
  // Whatever goes wrong will do so again in the check, which then says it.
  const source = withPlainLineEnds(wanted.source);
  const started = begin({ ...wanted, source }, life.signal).catch(() => null);
  const done = started
    .then((begun) => begun?.built)
    .finally(() => {
      clearTimeout(limit);
      life.abort();
      const next = waiting;
      [running, waiting] = [null, null];
      if (next) startPreload(next);
    });
  running = { runtime: wanted.runtime, life, started, done };
}

/** After a paste or a file, a check is likely to come at once. */
export function preloadAfterEdit(wanted: Wanted, isTyped: boolean): void {
  clearTimeout(timer);
  if (wanted.runtime.prebuild)
    timer = window.setTimeout(() => startPreload(wanted), isTyped ? TYPING_PAUSE_MS : 0);
}

export function preloadAfterRun(wanted: Wanted): void {
  if (wanted.runtime.precompile) startPreload({ ...wanted, hasRun: true });
}

/**
 * None begins until the job is `over`, since it would slow the runs down. The job waits for its own
 * tools, and stops any others. Gives the builds that are still under way.
 */
export async function takeOverPreload(
  runtime: Runtime | null,
  over: AbortSignal,
  cancelled = new AbortController().signal,
): Promise<{ builds?: Promise<unknown> }> {
  over.throwIfAborted();
  jobs++;
  over.addEventListener("abort", () => jobs--);
  waiting = null;
  if (!running) return {};
  const { life, started, done } = running;
  if (running.runtime !== runtime) life.abort();
  whenAborted(cancelled, (reason) => life.abort(reason), life.signal);
  await started;
  return { builds: done };
}
