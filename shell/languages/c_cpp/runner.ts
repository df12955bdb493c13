// The worker that runs a compiled program.
import {
  beyond,
  type Invocation,
  type Run,
  type RunLimits,
  type Runner,
} from "../../sandbox/protocol.ts";
import { MEGABYTE, supervise } from "../../sandbox/supervise.ts";
import { serveRunner } from "../../sandbox/worker.ts";
import { TraceWriter } from "../recording/trace.ts";
import type { Executable } from "./binary.ts";
import { Process } from "./process.ts";
import { Module } from "./wasm/module.ts";
import { makeResumable } from "./wasm/recursion.ts";

const MOST_KEPT = 32 * MEGABYTE;

class WasmRunner implements Runner<Executable> {
  #module!: WebAssembly.Module;
  #binary!: Executable;
  #isResumable = false;
  /** Of any run. It stays taken until the browser next collects garbage. */
  #mostMemory = 0;

  async start(): Promise<void> {}

  async load(binary: Executable): Promise<Run | null> {
    [this.#binary, this.#isResumable] = [binary, false];
    return this.#compile(() => binary.wasm);
  }

  async run(input: string, limits: RunLimits, invocation?: Invocation): Promise<Run> {
    const run = this.#attempt(input, limits, invocation);
    if (run.hostLimit !== "recursion" || this.#isResumable) return run;
    // Only a program that fills the browser's stack pays for going deeper.
    this.#isResumable = true;
    const failure = await this.#compile(() => {
      const module = new Module(this.#binary.wasm);
      makeResumable(module);
      return module.encoded();
    });
    return failure ?? this.#attempt(input, limits, invocation);
  }

  isWorthKeeping(): boolean {
    return this.#mostMemory <= MOST_KEPT;
  }

  async #compile(made: () => Executable["wasm"]): Promise<Run | null> {
    try {
      this.#module = await WebAssembly.compile(made());
      return null;
    } catch (cause) {
      return beyond("feature", String(cause));
    }
  }

  #attempt(input: string, limits: RunLimits, invocation?: Invocation): Run {
    const trace = this.#binary.probes && new TraceWriter(this.#binary.probes.outline);
    const process = new Process(this.#binary, limits.megabytes, invocation);
    const run = supervise(limits, (supervisor) =>
      process.run(this.#module, input, supervisor, trace),
    );
    this.#mostMemory = Math.max(
      this.#mostMemory,
      run.end === "finished" ? process.memory : Infinity,
    );
    if (trace) return trace.asLogOf(run);
    const { openedFile, line } = process;
    return { ...run, openedFile, line: run.end === "finished" ? null : line };
  }
}

serveRunner(new WasmRunner());
