// A user's program, built and ready to run on inputs.
import { type Binary, ended, type Run, type Runner } from "../../sandbox/protocol.ts";
import { compile } from "./compile.ts";
import { fillsLargeTable, RUNTIMES, type Runnable } from "./languages.ts";
import { Sandbox } from "./sandbox.ts";

/** More would save little time, and each may take a gigabyte. */
export const MOST_AT_ONCE = Math.min(navigator.hardwareConcurrency || 1, 2);

type Loaded = Binary | string;
type Lane = Sandbox<Runner<Loaded>>;

export class Program {
  readonly #code: Runnable;
  readonly #loaded: Loaded;
  readonly #signal: AbortSignal;
  /** A lane that ran out of time is gone, and is opened again when it is next needed. */
  readonly #lanes = new Map<number, Lane>();
  #failure: Run | null = null;

  private constructor(code: Runnable, loaded: Loaded, signal: AbortSignal) {
    this.#code = code;
    this.#loaded = loaded;
    this.#signal = signal;
  }

  /** Gives the compiler's run if it fails. The program lasts until the signal aborts. */
  static async build(code: Runnable, lanes: number, signal: AbortSignal): Promise<Program | Run> {
    const { language, source } = code;
    const loaded = language === "python" ? source : await compile(language, source, signal);
    if (typeof loaded === "object" && "log" in loaded) return loaded;
    const program = new Program(code, loaded, signal);
    await Promise.all(Array.from({ length: lanes }, (_, index) => program.#lane(index)));
    return program.#failure ?? program;
  }

  /** Inputs that run at the same time each need a lane of their own. */
  async run(input: string, seconds: number, index = 0): Promise<Run> {
    const lane = await this.#lane(index);
    const reply = await lane.callWithin(seconds, (runner) => runner.run(input));
    if (reply) return reply.result;
    this.#lanes.delete(index);
    const excused = RUNTIMES[this.#code.language].slow && fillsLargeTable(this.#code.source);
    return { ...ended("timedOut", "", excused ? "slowness" : "none"), seconds };
  }

  async #lane(index: number): Promise<Lane> {
    const { runner } = RUNTIMES[this.#code.language];
    const lane =
      this.#lanes.get(index) ??
      (await Sandbox.open<Runner<Loaded>>(runner, this.#signal, async (service) => {
        this.#failure = await service.load(this.#loaded);
      }));
    this.#lanes.set(index, lane);
    return lane;
  }
}
