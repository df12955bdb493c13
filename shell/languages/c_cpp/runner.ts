// The worker that runs a compiled program.
import { beyond, type Run, type RunLimits, type Runner } from "../../sandbox/protocol.ts";
import { supervision } from "../../sandbox/supervise.ts";
import { serve } from "../../sandbox/worker.ts";
import { TraceWriter } from "../recording/trace.ts";
import type { Binary } from "./binary.ts";
import { Process } from "./process.ts";

class WasmRunner implements Runner<Binary> {
  #module!: WebAssembly.Module;
  #binary!: Binary;

  async start(): Promise<void> {}

  async load(binary: Binary): Promise<Run | null> {
    this.#binary = binary;
    try {
      this.#module = await WebAssembly.compile(binary.wasm);
      return null;
    } catch (cause) {
      return beyond("feature", String(cause));
    }
  }

  async run(input: string, limits: RunLimits): Promise<Run> {
    const trace = this.#binary.probes && new TraceWriter();
    const supervisor = supervision(limits);
    const process = new Process(this.#binary, limits.megabytes, supervisor);
    const ending = await process.run(this.#module, input, trace);
    const run = supervisor.conclude(() => {
      throw ending;
    });
    if (trace) return trace.asLogOf(run);
    const { openedFile, line } = process;
    return { ...run, openedFile, line: run.end === "finished" ? null : line };
  }

  isWorthKeeping(): boolean {
    return false;
  }
}

serve(new WasmRunner());
