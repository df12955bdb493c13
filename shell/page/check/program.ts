// A user's program, built and ready to run on inputs.
import { ended, type Run, type Runner, type Tool } from "../../sandbox/protocol.ts";
import type { Runtime } from "../../toolchains/toolchain.ts";
import { Sandbox } from "./sandbox.ts";

type Lane = Sandbox<Runner<unknown>>;

export class Program {
  readonly #runner: Tool;
  readonly #loadable: unknown;
  readonly #signal: AbortSignal;
  /** A lane that ran out of time is gone, and is opened again when it is next needed. */
  readonly #lanes: (Lane | null)[];
  #failure: Run | null = null;

  private constructor(runner: Tool, loadable: unknown, lanes: number, signal: AbortSignal) {
    this.#runner = runner;
    this.#loadable = loadable;
    this.#lanes = Array(lanes).fill(null);
    this.#signal = signal;
  }

  /** Gives the compiler's run if it fails. The program lasts until the signal aborts. */
  static async build(
    runtime: Runtime,
    source: string,
    lanes: number,
    signal: AbortSignal,
  ): Promise<Program | Run> {
    const built = await runtime.build(source, { openSandbox: Sandbox.open, signal });
    if ("failure" in built) return built.failure;
    const program = new Program(runtime.runner, built.loadable, lanes, signal);
    await Promise.all(program.#lanes.map((_, index) => program.#lane(index)));
    return program.#failure ?? program;
  }

  /** A run for each input, as many at once as there are lanes. */
  async runAll(inputs: string[], seconds: number): Promise<Run[]> {
    const runs: Run[] = [];
    const waiting = inputs.entries();
    const work = async (lane: number) => {
      for (const [index, input] of waiting) runs[index] = await this.#run(input, seconds, lane);
    };
    await Promise.all(this.#lanes.map((_, lane) => work(lane)));
    return runs;
  }

  async #run(input: string, seconds: number, index: number): Promise<Run> {
    const lane = await this.#lane(index);
    const reply = await lane.callWithin(seconds, (runner) => runner.run(input));
    if (reply) return reply.result;
    this.#lanes[index] = null;
    return { ...ended("timedOut"), seconds };
  }

  async #lane(index: number): Promise<Lane> {
    this.#lanes[index] ??= await Sandbox.open<Runner<unknown>>(
      this.#runner,
      this.#signal,
      async (runner) => {
        this.#failure = await runner.load(this.#loadable);
      },
    );
    return this.#lanes[index];
  }
}
