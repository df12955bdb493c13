// The worker that runs a compiled program, in a new instance for each input.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { ended, type Run, type Runner } from "../../sandbox/protocol.ts";
import { grow, MOST_MEMORY, Stop, type Streams, supervise } from "../../sandbox/supervise.ts";
import { serve } from "../../sandbox/worker.ts";
import { utf8 } from "../../utf8.ts";
import type { Binary } from "./binary.ts";
import { type IMPORTS, STACK_SIZE } from "./layout.ts";

const PAGE = 2 ** 16;
const THROWN = "terminate called after a C++ exception was thrown";

interface Exports {
  memory: WebAssembly.Memory;
  _start(): unknown;
  __stack_pointer: WebAssembly.Global;
}

/** Not a terminal, so the C library buffers it as it does on the judge. */
class Pipe extends ConsoleStdout {
  override fd_fdstat_get() {
    return new OpenFile(new File([])).fd_fdstat_get();
  }
}

function systemFor(input: string, { print, complain }: Streams): WASI {
  const stdin = new File(utf8(input), { readonly: true });
  const devices = new PreopenDirectory("/dev", new Map([["stdin", stdin]]));
  const files = [new OpenFile(stdin), new Pipe(print), new Pipe(complain), devices];
  return new WASI(["program"], [], files, { debug: false });
}

function instantiate(module: WebAssembly.Module, system: WASI): Exports {
  const thrown = () => {
    throw new Stop("crashed", THROWN);
  };
  const env: Record<(typeof IMPORTS)[number], (argument: number) => number> = {
    __wrap_sbrk: (bytes) =>
      PAGE * grow(exports.memory, (bytes >>> 0) / PAGE, STACK_SIZE + MOST_MEMORY),
    __cxa_allocate_exception: thrown,
    __cxa_throw: thrown,
    __cxa_rethrow: thrown,
    // For the system("pause") of Windows habits: a shell's "not found".
    system: () => 127 << 8,
  };
  let exports: Exports;
  try {
    const imports = { env, wasi_snapshot_preview1: system.wasiImport };
    exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
    return exports;
  } catch (cause) {
    const unlinked = cause instanceof WebAssembly.LinkError || cause instanceof TypeError;
    throw new Stop("crashed", String(cause), unlinked ? "feature" : "memory");
  }
}

function execute(module: WebAssembly.Module, system: WASI): number {
  const exports = instantiate(module, system);
  try {
    const status = system.start({ exports });
    // Address 0 is ordinary memory in WebAssembly, where the judge would have stopped the program.
    if (new Uint8Array(exports.memory.buffer, 0, 4096).some(Boolean))
      throw new Stop("crashed", "write through a null pointer");
    return status;
  } catch (cause) {
    if (exports.__stack_pointer.value < 0) throw new Stop("crashed", "", "recursion");
    // The shim is handed the program's own pointers.
    if (cause instanceof RangeError && !/call stack/.test(cause.message))
      throw new Stop("crashed", "memory access out of bounds");
    throw cause;
  }
}

class WasiRunner implements Runner<Binary> {
  #module!: WebAssembly.Module;
  #binary!: Binary;

  async load(binary: Binary): Promise<Run | null> {
    this.#binary = binary;
    try {
      this.#module = await WebAssembly.compile(binary.wasm);
      return null;
    } catch (cause) {
      return ended("crashed", String(cause), "feature");
    }
  }

  async run(input: string): Promise<Run> {
    const run = supervise((streams) => execute(this.#module, systemFor(input, streams)));
    if (run.end !== "crashed") return run;
    const { catches, warnings } = this.#binary;
    // The prebuilt part of the C++ library aborts with these words where it would throw.
    if (catches && /was thrown/.test(run.log)) return { ...run, obstacle: "exceptions" };
    return warnings ? { ...run, log: `${run.log}\n${warnings}` } : run;
  }
}

serve(new WasiRunner());
