// The workers that run a job's programs, several inputs at once.
import {
  ended,
  type Round,
  type Run,
  type RunLimits,
  type RunnerService,
  type RunOrder,
  type Tool,
} from "./protocol.ts";
import { borrow, type Loan } from "./worker-pool.ts";

/** Extra time for a runner to stop a late program itself, and say at which line it was. */
const GRACE = { factor: 1.25, seconds: 1 };

const QUICK_SECONDS = 0.02;

/** More would save little time, and each may take a gigabyte. */
const MOST_RUNNERS = 2;

export function runnerCount(): number {
  return Math.min(navigator.hardwareConcurrency || 1, MOST_RUNNERS);
}

function isNearlyAllSnapshot({ seconds, snapshotSeconds }: Run): boolean {
  return snapshotSeconds > Math.max(2, 0.9 * seconds);
}

/** A borrowed runner, and the program that it has loaded. */
interface Slot extends Loan<RunnerService> {
  loaded?: unknown;
}

export class Runners {
  readonly #tool: Tool;
  readonly #signal: AbortSignal;
  /** A runner that had to be stopped is gone, and is opened again when it is next needed. */
  readonly #slots: (Promise<Slot> | null)[];
  /** By slot, any program of which it has a snapshot that saves nearly all of a long run. */
  readonly #farAhead = new Map<number, unknown>();
  /** Each runner is then sent its whole share of a round at once. */
  #isQuick = false;
  #hasHung = false;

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

  /** A run for each input, or for those up to the first that fails. */
  async runAll(
    loadable: unknown,
    { inputs, limits, invocations, stopsAtFailure }: Round & { limits: RunLimits },
  ): Promise<Run[]> {
    // They will have run every input before another could catch up.
    const ahead = [...this.#slots.keys()].filter((slot) => this.#farAhead.get(slot) === loadable);
    const slots = ahead.length > 0 ? ahead : [...this.#slots.keys()];
    const runs: Run[] = [];
    let waiting = inputs.map((input, index) => ({ index, input, invocation: invocations[index] }));
    let end = inputs.length;
    const work = async (slot: number) => {
      while (waiting.length > 0) {
        const orders = waiting.splice(
          0,
          this.#isQuick ? Math.ceil(waiting.length / slots.length) : 1,
        );
        const made = await this.#run(slot, loadable, orders, limits);
        for (const [at, run] of made.entries()) {
          const index = orders[at]?.index ?? 0;
          runs[index] = run;
          if (stopsAtFailure && run.end !== "finished") end = Math.min(end, index + 1);
        }
        waiting = [...orders.slice(made.length), ...waiting].filter(({ index }) => index < end);
      }
    };
    await Promise.all(slots.map(work));
    if (runs.some((run) => run.end === "timedOut" && run.snapshotSeconds > 0)) await this.#unload();
    return runs.slice(0, end);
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
    this.#slots[index] ??= borrow<RunnerService>(this.#tool, this.#signal, (runner) =>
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

  /** A snapshot may have been slow to make beside other runs. A late run's second try makes its own. */
  async #unload(): Promise<void> {
    this.#farAhead.clear();
    for (const slot of await Promise.all(this.#slots)) if (slot) slot.loaded = undefined;
  }

  /** Gives the runs of the first ones, which may be none. */
  async #run(
    index: number,
    loadable: unknown,
    orders: RunOrder[],
    limits: RunLimits,
  ): Promise<Run[]> {
    const failure = await this.#load(index, loadable);
    if (failure) return [failure];
    const { sandbox } = await this.#slot(index);
    const timeout = limits.seconds * GRACE.factor + GRACE.seconds + limits.memoryGraceSeconds;
    const reply = await sandbox.callWithin(timeout, (runner) => runner.runSome(orders, limits));
    const last = reply?.result.at(-1);
    this.#isQuick = !this.#hasHung && last !== undefined && last.seconds < QUICK_SECONDS;
    this.#farAhead.set(index, last && isNearlyAllSnapshot(last) ? loadable : undefined);
    if (reply) return reply.result;
    this.#slots[index] = null;
    // Of several, it is not known which has hung, so each is run again.
    this.#hasHung = true;
    return orders.length > 1 ? [] : [{ ...ended("timedOut"), seconds: limits.seconds }];
  }
}
