// The three things that the checker does: check a program, try it on one input, make the tests.
import type { Finding, Outcome, Run, Translated } from "../../sandbox/protocol.ts";
import type { Referee, Round } from "../../sandbox/referee.ts";
import { RUNTIMES, type Runnable, withWideLong } from "./languages.ts";
import { MOST_AT_ONCE, Program } from "./program.ts";
import { Sandbox } from "./sandbox.ts";
import { fetchTools, type Tool } from "./tools.ts";

/** As long as the command takes. */
const SHRINKING_SECONDS = 5;

export type Progress =
  | { doing: "downloading"; share: number; bytes: number }
  | { doing: "building" | "running" | "making_tests" }
  | { doing: "checking"; words: Translated<string>; share?: number };

export interface Watch {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

export interface Report<Fields extends Outcome = Outcome> {
  outcome: Translated<Fields>;
  /** The time limit in words, if the program ran at all. */
  limit?: Translated<string>;
}

interface Job extends Required<Watch> {
  referee: Sandbox<Referee>;
}

/** Every sandbox that the work opens with the job's signal is closed when it ends. */
async function asJob<Result>(tools: Tool[], watch: Watch, work: (job: Job) => Promise<Result>) {
  const over = new AbortController();
  const signal = AbortSignal.any([over.signal, watch.signal ?? over.signal]);
  const onProgress = (progress: Progress) => signal.aborted || watch.onProgress?.(progress);
  try {
    await fetchTools(tools, signal, (done, bytes) =>
      onProgress({ doing: "downloading", share: done / bytes, bytes }),
    );
    const referee = await Sandbox.open<Referee>("referee", signal, (service) => service.start());
    return await work({ referee, signal, onProgress });
  } finally {
    over.abort();
  }
}

async function runRound(program: Program, round: Round, seconds: number, slow: boolean) {
  const runs: Run[] = [];
  const waiting = round.inputs.entries();
  const work = async (lane: number) => {
    for (const [index, input] of waiting) runs[index] = await program.run(input, seconds, lane);
  };
  await Promise.all(Array.from({ length: MOST_AT_ONCE }, (_, lane) => work(lane)));

  // Its neighbour may have slowed a run, so a program is only too slow if it is so alone.
  // A slow language has time to spare wherever running out of it counts.
  for (const [index, input] of round.isTesting && !slow ? round.inputs.entries() : []) {
    if (runs[index]?.end === "timedOut") runs[index] = await program.run(input, seconds);
    if (runs[index]?.end === "timedOut") break;
  }
  return runs;
}

async function drive(job: Job, program: Program, seconds: number, slow: boolean): Promise<void> {
  let round = await job.referee.call((referee) => referee.round());
  let shrinking = 0;
  while (round.inputs.length > 0) {
    const share = round.isTesting ? round.share : undefined;
    job.onProgress({ doing: "checking", words: round.progress, share });
    const before = performance.now();
    const runs = await runRound(program, round, seconds, slow);
    shrinking = round.isTesting ? 0 : shrinking + (performance.now() - before) / 1000;
    // The next round is taken to last as long as the slowest run of this one.
    const mayShrink = shrinking + Math.max(...runs.map((run) => run.seconds)) < SHRINKING_SECONDS;
    round = await job.referee.call((referee) => referee.take(runs, mayShrink));
  }
}

/** Whether the program is right on an input once `long` is as wide as on the judge. */
async function needsWideLong(
  job: Job,
  code: Runnable,
  input: string,
  expected: string,
  seconds: number,
) {
  if (code.language === "python") return false;
  const source = withWideLong(code.source);
  if (source === code.source) return false;
  job.onProgress({ doing: "building" });
  const program = await Program.build({ ...code, source }, 1, job.signal);
  if (!(program instanceof Program)) return false;
  const { end, output } = await program.run(input, seconds);
  return end === "finished" && output.trimEnd() === expected;
}

export function check(game: string, code: Runnable, watch: Watch = {}): Promise<Report<Finding>> {
  const { tools, slow, allow } = RUNTIMES[code.language];
  return asJob(tools, watch, async (job) => {
    const { call } = job.referee;
    job.onProgress({ doing: "building" });
    const [judges, program] = await Promise.all([
      call((referee) => referee.beginCheck(game, MOST_AT_ONCE, location.href, slow)),
      Program.build(code, MOST_AT_ONCE, job.signal),
    ]);
    if (!(program instanceof Program))
      return { outcome: await call((referee) => referee.failedBuild(program)) };

    const seconds = allow(judges);
    await drive(job, program, seconds, slow);
    let outcome = await call((referee) => referee.finding());
    const { input, expected, mistake } = outcome.en;
    if (input && expected && !mistake && (await needsWideLong(job, code, input, expected, seconds)))
      outcome = await call((referee) => referee.finding("shortLong"));
    return { outcome, limit: await call((referee) => referee.limitStated(seconds, judges)) };
  });
}

/** The input comes as a link's fragment, which has it in the judge's form. */
export function tryInput(fragment: string, code: Runnable, watch: Watch): Promise<Report> {
  const { tools, slow, allow } = RUNTIMES[code.language];
  return asJob(tools, watch, async (job) => {
    const { call } = job.referee;
    job.onProgress({ doing: "building" });
    const [{ input, expected, judges }, program] = await Promise.all([
      call((referee) => referee.beginTrial(fragment)),
      Program.build(code, 1, job.signal),
    ]);
    if (!(program instanceof Program))
      return { outcome: await call((referee) => referee.failedBuild(program)) };

    const seconds = allow(judges);
    job.onProgress({ doing: "running" });
    const run = await program.run(input, seconds);
    let outcome = await call((referee) => referee.judgeTrial(run, slow));
    if (outcome.en.verdict !== "pass" && (await needsWideLong(job, code, input, expected, seconds)))
      outcome = await call((referee) =>
        referee.judgeTrial({ ...run, obstacle: "shortLong" }, slow),
      );
    return { outcome, limit: await call((referee) => referee.limitStated(seconds, judges)) };
  });
}

export function zipSuite(game: string, watch: Watch): Promise<Blob> {
  return asJob(["referee"], watch, async (job) => {
    job.onProgress({ doing: "making_tests" });
    const zip = await job.referee.call((referee) => referee.zippedSuite(game));
    return new Blob([zip], { type: "application/zip" });
  });
}
