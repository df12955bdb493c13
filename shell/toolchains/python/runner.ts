// The worker that runs Python. Starting Pyodide takes seconds, so it starts once, and its
// memory is put back before each run: nothing that a program did is there for the next.

import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import pypyjit from "../../pypyjit.py";
import type { Limits, Run, Runner } from "../../sandbox/protocol.ts";
import { fileNote, grow, MEGABYTE, Stop, supervise } from "../../sandbox/supervise.ts";
import { serve } from "../../sandbox/worker.ts";
import { utf8 } from "../../utf8.ts";
import { Tape } from "../recording/tape.ts";
import { Disk, type FileSystem } from "./files.ts";
import harness from "./harness.py";
import recorder from "./recorder.py";

interface Script {
  source: string;
  isRecorded: boolean;
}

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
const STOPS: Record<number, Stop> = {
  256: new Stop("crashed", "", "feature"),
  257: new Stop("crashed", "", "recursion"),
  258: new Stop("timedOut"),
};
const TIME_UP = 10;

/** Reading the clock each time that Python looks for a signal would slow it down. */
const LOOKS_TO_A_READING = 64;

/** Looking at its variables costs Python several times more, so its tape is the shorter. */
const RECORDS_A_WRITE = 8;

const MOST_KEPT = 128 * MEGABYTE;

/** Gives a function that puts the interpreter back as it is now. */
function snapshot(machine: Machine): () => void {
  const heap = machine.HEAPU8.slice(0, machine._sbrk(0));
  const stack = machine.stackSave();
  return () => {
    machine.HEAPU8.set(heap);
    machine.stackRestore(stack);
  };
}

/** Emscripten turns a refusal into a MemoryError. The function gives its cause. */
function limitMemory(memory: WebAssembly.Memory, most: number): () => unknown {
  const refusals: unknown[] = [];
  memory.grow = (pages) => {
    try {
      return grow(memory, pages, most);
    } catch (refusal) {
      refusals.push(refusal);
      throw refusal;
    }
  };
  return () => refusals.at(-1);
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

/**
 * Python reads its first element for a signal every few instructions. That is also a call out of
 * WebAssembly, without which WebKit would never end this worker.
 */
function alarm(isLate: () => boolean): Int32Array {
  let looks = 0;
  let rung = false;
  const get = () => {
    if (rung || ++looks % LOOKS_TO_A_READING !== 0) return 0;
    rung = isLate();
    return rung ? TIME_UP : 0;
  };
  return Object.defineProperty({}, 0, { get, set() {} }) as Int32Array;
}

class PythonRunner implements Runner<Script> {
  #pyodide!: PyodideAPI;
  #machine!: Machine;
  #disk!: Disk;
  #restore!: () => void;
  /** The interpreter's own, which does not count against a program. */
  #bytesAtRest = 0;
  #script: Script = { source: "", isRecorded: false };

  async start(): Promise<void> {
    const pyodide = await loadPyodide({
      indexURL: import.meta.url,
      // Without noExitRuntime, the first program to exit would shut Emscripten down.
      createPyodideModule: (settings) => createPyodideModule({ ...settings, noExitRuntime: true }),
      jsglobals: {},
      env: { PYTHONINSPECT: "", NO_COLOR: "1" },
    });
    pyodide.FS.writeFile("harness.py", harness);
    pyodide.FS.writeFile("recorder.py", recorder);
    pyodide.FS.writeFile("pypyjit.py", pypyjit);
    pyodide.runPython("import harness, pypyjit; harness.prepare()");

    this.#pyodide = pyodide;
    this.#machine = (pyodide as unknown as { _module: Machine })._module;
    this.#disk = new Disk(this.#machine.FS);
    this.#restore = snapshot(this.#machine);
    this.#bytesAtRest = this.#machine.memory.buffer.byteLength;
  }

  async load(script: Script): Promise<Run | null> {
    this.#script = script;
    const run = this.#harness("check_syntax", "", { seconds: Infinity, megabytes: 1024 });
    return run.end === "finished" ? null : { ...run, log: run.log.replace(/^exit 1\n/, "") };
  }

  run(input: string, limits: Limits): Run {
    if (this.#script.isRecorded) {
      const tape = new Tape();
      return tape.asLogOf(this.#harness("record", input, limits, tape));
    }
    const run = this.#harness("execute", input, limits);
    const file = this.#disk.fileLeft();
    return file ? { ...run, log: `${run.log}\n${fileNote(file)}` } : run;
  }

  isWorthKeeping(): boolean {
    return this.#machine.memory.buffer.byteLength <= MOST_KEPT;
  }

  #harness(
    job: "check_syntax" | "execute" | "record",
    input: string,
    limits: Limits,
    tape?: Tape,
  ): Run {
    const machine = this.#machine;
    const grown = () => machine.memory.buffer.byteLength - this.#bytesAtRest;
    return supervise(limits, (supervisor) => {
      this.#restore();
      this.#disk.reset(this.#script.source, utf8(input), tape?.tapping(supervisor) ?? supervisor);
      if (tape)
        this.#disk.openRecords((bytes) =>
          tape.write(new TextDecoder().decode(bytes), RECORDS_A_WRITE),
        );
      this.#pyodide.setInterruptBuffer(alarm(() => supervisor.mustStop(grown())));
      const refusal = limitMemory(machine.memory, this.#bytesAtRest + limits.megabytes * MEGABYTE);
      const entry = machine.stringToNewUTF8(`harness.run(harness.${job})`);
      const status = exitStatusOf(() => machine._PyRun_SimpleString(entry));
      if (status !== 0 && refusal()) throw refusal();
      if (status in STOPS) throw STOPS[status];
      return status;
    });
  }
}

serve(new PythonRunner());
