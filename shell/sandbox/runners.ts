// The workers that run a job's programs, several inputs at once.
import { ended, type Run, type RunLimits, type Runner, type Tool } from "./protocol.ts";
import { borrow, type Loan } from "./worker-pool.ts";

/** A runner stops a late program itself, and can then say where it was. This is for when it cannot. */
const GRACE = { factor: 1.25, seconds: 1 };

/** More would save little time, and each may take a gigabyte. */
const MOST_LANES = 2;

export function laneCount(): number {
  return Math.min(navigator.hardwareConcurrency || 1, MOST_LANES);
}

interface Lane extends Loan<Runner<unknown>> {
  loaded?: unknown;
}

export class Lanes {
  readonly #runner: Tool;
  readonly #signal: AbortSignal;
  /** A lane that had to be stopped is gone, and is opened again when it is next needed. */
  readonly #lanes: (Promise<Lane> | null)[];

  /** They last until the signal aborts, unless they are given back. */
  constructor(runner: Tool, count: number, signal: AbortSignal) {
    this.#runner = runner;
    this.#lanes = Array(count).fill(null);
    this.#signal = signal;
  }

  async open(): Promise<void> {
    await Promise.all(this.#lanes.map((_, index) => this.#lane(index)));
  }

  /** Gives the failure, if the program cannot be loaded. */
  async load(loadable: unknown): Promise<Run | null> {
    const failures = await Promise.all(this.#lanes.map((_, index) => this.#load(index, loadable)));
    return failures[0] ?? null;
  }

  /** A run for each input. */
  async runAll(loadable: unknown, inputs: string[], limits: RunLimits): Promise<Run[]> {
    const runs: Run[] = [];
    const waiting = inputs.entries();
    const work = async (lane: number) => {
      for (const [index, input] of waiting) {
        runs[index] = (await this.#load(lane, loadable)) ?? (await this.#run(lane, input, limits));
      }
    };
    await Promise.all(this.#lanes.map((_, lane) => work(lane)));
    return runs;
  }

  async giveBack(): Promise<void> {
    for (const lane of await Promise.all(this.#lanes)) {
      if (await lane?.sandbox.call((runner) => runner.isWorthKeeping())) lane?.giveBack();
    }
  }

  #lane(index: number): Promise<Lane> {
    this.#lanes[index] ??= borrow<Runner<unknown>>(this.#runner, this.#signal, (runner) =>
      runner.start(),
    );
    return this.#lanes[index];
  }

  async #load(index: number, loadable: unknown): Promise<Run | null> {
    const lane = await this.#lane(index);
    if (lane.loaded === loadable) return null;
    const failure = await lane.sandbox.call((runner) => runner.load(loadable));
    lane.loaded = failure ? undefined : loadable;
    return failure;
  }

  async #run(index: number, input: string, limits: RunLimits): Promise<Run> {
    const { sandbox } = await this.#lane(index);
    const patience = limits.seconds * GRACE.factor + GRACE.seconds + limits.memoryGraceSeconds;
    const reply = await sandbox.callWithin(patience, async (runner) => runner.run(input, limits));
    if (reply) return reply.result;
    this.#lanes[index] = null;
    return { ...ended("timedOut"), seconds: limits.seconds };
  }
}
