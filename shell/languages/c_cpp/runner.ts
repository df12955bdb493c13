// The worker that runs a compiled program, in a new instance for each input.

import type { WASI } from "@bjorn3/browser_wasi_shim";
import {
  beyond,
  crashOf,
  ended,
  type Run,
  type RunLimits,
  type Runner,
} from "../../sandbox/protocol.ts";
import { grow, MEGABYTE, Stop, type Supervisor, supervise } from "../../sandbox/supervise.ts";
import { serve } from "../../sandbox/worker.ts";
import { TraceWriter } from "../recording/trace.ts";
import { type Binary, type IMPORTS, POLL, SITE, type Site, STACK_SIZE } from "./binary.ts";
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
  binary: Binary,
  system: WASI,
  most: number,
  { mustStop }: Supervisor,
  recorder: WebAssembly.ModuleImports,
): Exports {
  let grown = 0;
  const env: Record<(typeof IMPORTS)[number], (...values: number[]) => number> = {
    ...faultHandlers(
      () => exports.memory,
      binary.catches,
      () => siteOf(binary, exports).callee ?? "",
    ),
    __wrap_sbrk(bytes) {
      grown += bytes >>> 0;
      return PAGE * grow(exports.memory, (bytes >>> 0) / PAGE, most);
    },
    // For the system("pause") of Windows habits: a shell's "not found".
    system: () => 127 << 8,
  };
  const poll = () => {
    if (mustStop(grown)) throw new Stop(ended("timedOut"));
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
    throw new Stop(beyond(unlinked ? "feature" : "memory", String(cause)));
  }
  if (exports.memory.buffer.byteLength > most) throw new Stop(crashOf("outOfMemory"));
  return exports;
}

function execute(exports: Exports, system: WASI): number {
  try {
    const status = system.start({ exports });
    // Address 0 is ordinary memory in WebAssembly, where the judge would have stopped the program.
    if (new Uint8Array(exports.memory.buffer, 0, 4096).some(Boolean)) {
      if (exports[SITE]) exports[SITE].value = 0; // It happened somewhere before.
      throw new Stop(crashOf("nullPointer"));
    }
    return status;
  } catch (cause) {
    if (exports.__stack_pointer.value < 0) throw new Stop(beyond("recursion"));
    // The shim is handed the program's own pointers.
    if (cause instanceof RangeError && !/call stack/.test(cause.message))
      throw new Stop(crashOf("signal", "memory access out of bounds"));
    throw cause;
  }
}

/** Where a checked build is. */
function siteOf({ sites }: Binary, exports?: Exports): Partial<Site> {
  return sites[exports?.[SITE]?.value ?? 0] ?? {};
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
      return beyond("feature", String(cause));
    }
  }

  run(input: string, limits: RunLimits): Run {
    let exports: Exports | undefined;
    let openedFile: Run["openedFile"] = null;
    const line = () => siteOf(this.#binary, exports).line || null;
    const { probes } = this.#binary;
    const trace = probes && new TraceWriter();
    const run = supervise(limits, (plain) => {
      const supervisor = trace?.withOutputTraced(plain) ?? plain;
      const recorder = probes && trace ? watcherFor(probes, trace, () => exports as Exports) : {};
      const system = systemFor(input, supervisor, (name) => {
        openedFile ??= { name, line: line() };
      });
      const most = STACK_SIZE + limits.megabytes * MEGABYTE;
      exports = instantiate(this.#module, this.#binary, system, most, supervisor, recorder);
      return execute(exports, system);
    });
    if (trace) return trace.asLogOf(run);
    return { ...run, openedFile, line: run.end === "finished" ? null : line() };
  }

  isWorthKeeping(): boolean {
    return false;
  }
}

serve(new WasiRunner());
