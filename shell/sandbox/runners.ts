// The workers that run a job's programs, several inputs at once.
import {
  ended,
  type Invocation,
  type Round,
  type Run,
  type RunLimits,
  type Runner,
  type Tool,
} from "./protocol.ts";
import { borrow, type Loan } from "./worker-pool.ts";

/** Extra time for a runner to stop a late program itself, and say at which line it was. */
const GRACE = { factor: 1.25, seconds: 1 };

/** More would save little time, and each may take a gigabyte. */
const MOST_RUNNERS = 2;

export function runnerCount(): number {
  return Math.min(navigator.hardwareConcurrency || 1, MOST_RUNNERS);
}

/** A borrowed runner, and the program that it has loaded. */
interface Slot extends Loan<Runner<unknown>> {
  loaded?: unknown;
}

export class Runners {
  readonly #tool: Tool;
  readonly #signal: AbortSignal;
  /** A runner that had to be stopped is gone, and is opened again when it is next needed. */
  readonly #slots: (Promise<Slot> | null)[];

  /** They last until the signal aborts, unless they are given back. */
  constructor(tool: Tool, count: number, signal: AbortSignal) {
    this.#tool = tool;
    this.#slots = Array(count).fill(null);
    this.#signal = signal;
  }

  async open(): Promise<void> {
    await Promise.all(this.#slots.map((_, index) => this.#slot(index)));
  }

  /** Gives the failure, if the program cannot be loaded. */
  async load(loadable: unknown): Promise<Run | null> {
    const failures = await Promise.all(this.#slots.map((_, index) => this.#load(index, loadable)));
    return failures[0] ?? null;
  }

  /** A run for each input, or for those that had begun when one failed. */
  async runAll(
    loadable: unknown,
    { inputs, limits, invocations, stopsAtFailure }: Round & { limits: RunLimits },
  ): Promise<Run[]> {
    const runs: Run[] = [];
    const waiting = inputs.entries();
    let hasStopped = false;
    const work = async (slot: number) => {
      for (const [index, input] of waiting) {
        if (hasStopped) return;
        const run =
          (await this.#load(slot, loadable)) ??
          (await this.#run(slot, input, limits, invocations[index]));
        runs[index] = run;
        hasStopped ||= stopsAtFailure && run.end !== "finished";
      }
    };
    await Promise.all(this.#slots.map((_, slot) => work(slot)));
    return runs;
  }

  /** Those that are worth keeping. The rest end with the signal. */
  async giveBack(): Promise<void> {
    const slots = await Promise.all(this.#slots);
    this.#slots.fill(null);
    for (const slot of slots) {
      if (await slot?.sandbox.call((runner) => runner.isWorthKeeping())) slot?.giveBack();
    }
  }

  #slot(index: number): Promise<Slot> {
    this.#slots[index] ??= borrow<Runner<unknown>>(this.#tool, this.#signal, (runner) =>
      runner.start(),
    );
    return this.#slots[index];
  }

  async #load(index: number, loadable: unknown): Promise<Run | null> {
    const slot = await this.#slot(index);
    if (slot.loaded === loadable) return null;
    const failure = await slot.sandbox.call((runner) => runner.load(loadable));
    slot.loaded = failure ? undefined : loadable;
    return failure;
  }

  async #run(
    index: number,
    input: string,
    limits: RunLimits,
    invocation?: Invocation,
  ): Promise<Run> {
    const { sandbox } = await this.#slot(index);
    const timeout = limits.seconds * GRACE.factor + GRACE.seconds + limits.memoryGraceSeconds;
    const reply = await sandbox.callWithin(timeout, async (runner) =>
      runner.run(input, limits, invocation),
    );
    if (reply) return reply.result;
    this.#slots[index] = null;
    return { ...ended("timedOut"), seconds: limits.seconds };
  }
}
