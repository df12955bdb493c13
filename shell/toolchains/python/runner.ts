// The worker that runs Python. Starting Pyodide takes seconds, so it starts once, and its
// memory is put back before each run: nothing that a program did is there for the next.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { ended, type Obstacle, type Run, type Runner } from "../../sandbox/protocol.ts";
import { grow, MOST_MEMORY, Stop, supervise } from "../../sandbox/supervise.ts";
import { serve } from "../../sandbox/worker.ts";
import { utf8 } from "../../utf8.ts";
import { Disk, type FileSystem } from "./files.ts";
import harness from "./harness.py";

/** The part of Pyodide's Emscripten module that is used here. */
interface Machine {
  FS: FileSystem;
  memory: WebAssembly.Memory;
  HEAPU8: Uint8Array;
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
  _sbrk(increment: number): number;
  _PyRun_SimpleString(code: number): number;
}

// Pyodide only logs a module that will not load, and then waits for ever.
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = (...parts) => {
  const loading = instantiateStreaming(...parts);
  loading.catch(reportError);
  return loading;
};

/** By the exit statuses of harness.py. */
const OBSTACLES: Record<number, Obstacle> = { 256: "feature", 257: "recursion" };

/** Gives a function that puts the interpreter back as it is now. */
function snapshot(machine: Machine): () => void {
  const heap = machine.HEAPU8.slice(0, machine._sbrk(0));
  const stack = machine.stackSave();
  return () => {
    machine.HEAPU8.set(heap);
    machine.stackRestore(stack);
  };
}

/** Emscripten turns a refusal into a MemoryError. The function gives its cause, once. */
function limitMemory(memory: WebAssembly.Memory): () => unknown {
  const refusals: unknown[] = [];
  memory.grow = (pages) => {
    try {
      return grow(memory, pages, MOST_MEMORY);
    } catch (refusal) {
      refusals.push(refusal);
      throw refusal;
    }
  };
  return () => refusals.splice(0).at(-1);
}

/** The harness always leaves through _exit(), which Emscripten throws as an ExitStatus. */
function exitStatusOf(work: () => void): number {
  try {
    work();
  } catch (cause) {
    const { name, status } = Object(cause);
    if (name === "ExitStatus") return status;
    throw cause;
  }
  return 1;
}

class PythonRunner implements Runner<string> {
  #run!: (input: string) => Run;

  async load(source: string): Promise<Run | null> {
    const pyodide = await loadPyodide({
      indexURL: import.meta.url,
      // Without noExitRuntime, the first program to exit would shut Emscripten down.
      createPyodideModule: (settings) => createPyodideModule({ ...settings, noExitRuntime: true }),
      jsglobals: {},
      env: { PYTHONINSPECT: "", NO_COLOR: "1" },
    });
    pyodide.FS.writeFile("harness.py", harness);
    const error: string = pyodide.pyimport("harness").load(source);
    if (error) return ended("crashed", error);

    const machine = (pyodide as unknown as { _module: Machine })._module;
    const wasRefused = limitMemory(machine.memory);
    const disk = new Disk(machine.FS);
    const entry = machine.stringToNewUTF8("__import__('harness').run()");
    const restore = snapshot(machine);
    this.#run = (input) =>
      supervise((streams) => {
        restore();
        disk.reset(utf8(input), streams);
        const status = exitStatusOf(() => machine._PyRun_SimpleString(entry));
        const refusal = wasRefused();
        if (status !== 0 && refusal) throw refusal;
        if (status in OBSTACLES) throw new Stop("crashed", "", OBSTACLES[status]);
        return status;
      });
    return null;
  }

  async run(input: string): Promise<Run> {
    return this.#run(input);
  }
}

serve(new PythonRunner());
