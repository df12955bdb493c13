// The worker that runs a compiled program, in a new instance for each input.

import type { WASI } from "@bjorn3/browser_wasi_shim";
import { ended, type Limits, type Run, type Runner } from "../../sandbox/protocol.ts";
import {
  fileNote,
  grow,
  MEGABYTE,
  outOfMemory,
  Stop,
  type Supervisor,
  supervise,
} from "../../sandbox/supervise.ts";
import { serve } from "../../sandbox/worker.ts";
import { utf8 } from "../../utf8.ts";
import { TraceWriter } from "../recording/trace.ts";
import type { Binary } from "./binary.ts";
import { type IMPORTS, POLL, SITE, STACK_SIZE } from "./binary.ts";
import { faultHandlers } from "./faults.ts";
import { type Watched, watcherFor } from "./recording/watcher.ts";
import { systemFor } from "./system.ts";

const PAGE = 2 ** 16;

interface Exports extends Watched {
  _start(): unknown;
  __stack_pointer: WebAssembly.Global;
  [SITE]?: WebAssembly.Global;
}

function instantiate(
  module: WebAssembly.Module,
  { catches }: Binary,
  system: WASI,
  most: number,
  { mustStop }: Supervisor,
  recorder: WebAssembly.ModuleImports,
): Exports {
  let grown = 0;
  const env: Record<(typeof IMPORTS)[number], (...values: number[]) => number> = {
    ...faultHandlers(() => exports.memory, catches),
    __wrap_sbrk(bytes) {
      grown += bytes >>> 0;
      return PAGE * grow(exports.memory, (bytes >>> 0) / PAGE, most);
    },
    // For the system("pause") of Windows habits: a shell's "not found".
    system: () => 127 << 8,
  };
  const poll = () => {
    if (mustStop(grown)) throw new Stop("timedOut");
    return 0;
  };
  let exports: Exports;
  try {
    const imports = {
      env,
      recorder,
      wasi_snapshot_preview1: { ...system.wasiImport, [POLL]: poll },
    };
    exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
  } catch (cause) {
    const unlinked = cause instanceof WebAssembly.LinkError || cause instanceof TypeError;
    throw new Stop("crashed", String(cause), unlinked ? "feature" : "memory");
  }
  if (exports.memory.buffer.byteLength > most) throw outOfMemory();
  return exports;
}

function execute(exports: Exports, system: WASI): number {
  try {
    const status = system.start({ exports });
    // Address 0 is ordinary memory in WebAssembly, where the judge would have stopped the program.
    if (new Uint8Array(exports.memory.buffer, 0, 4096).some(Boolean)) {
      if (exports[SITE]) exports[SITE].value = 0; // It happened somewhere before.
      throw new Stop("crashed", "write through a null pointer");
    }
    return status;
  } catch (cause) {
    if (exports.__stack_pointer.value < 0) throw new Stop("crashed", "", "recursion");
    // The shim is handed the program's own pointers.
    if (cause instanceof RangeError && !/call stack/.test(cause.message))
      throw new Stop("crashed", "memory access out of bounds");
    throw cause;
  }
}

/** Where a checked build is, as the sanitizers write a stack. */
function stackOf({ sites, plan }: Binary, exports?: Exports): string {
  const { line, callee = "" } = sites[exports?.[SITE]?.value ?? 0] ?? {};
  return line ? `    #0 ${callee}\n    #1 main.${plan.dialect}:${line}\n` : "";
}

class WasiRunner implements Runner<Binary> {
  #module!: WebAssembly.Module;
  #binary!: Binary;

  async start(): Promise<void> {}

  async load(binary: Binary): Promise<Run | null> {
    this.#binary = binary;
    try {
      this.#module = await WebAssembly.compile(binary.wasm);
      return null;
    } catch (cause) {
      return ended("crashed", String(cause), "feature");
    }
  }

  run(input: string, limits: Limits): Run {
    let exports: Exports | undefined;
    const stack = () => stackOf(this.#binary, exports);
    const { probes } = this.#binary;
    const trace = probes && new TraceWriter();
    const run = supervise(limits, (plain) => {
      const supervisor = trace?.withOutputTraced(plain) ?? plain;
      const recorder = probes && trace ? watcherFor(probes, trace, () => exports as Exports) : {};
      const system = systemFor(input, supervisor, (path) =>
        supervisor.printError(utf8(`${fileNote(path)}${stack()}\n`)),
      );
      const most = STACK_SIZE + limits.megabytes * MEGABYTE;
      exports = instantiate(this.#module, this.#binary, system, most, supervisor, recorder);
      return execute(exports, system);
    });
    if (trace) return trace.asLogOf(run);
    if (run.end === "finished") return run;
    return stack() ? { ...run, log: `${run.log}\n${stack()}` } : run;
  }

  isWorthKeeping(): boolean {
    return false;
  }
}

serve(new WasiRunner());
