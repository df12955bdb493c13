// The worker that runs Python. Starting Pyodide takes seconds, so it starts once. A program can
// change only the interpreter's memory and its files, and both are put back before each run.

import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import pypyjit from "../../pypyjit.py";
import {
  ended,
  type HostLimit,
  type Run,
  type RunLimits,
  type Runner,
} from "../../sandbox/protocol.ts";
import { grow, MEGABYTE, Stop, supervise } from "../../sandbox/supervise.ts";
import { serve } from "../../sandbox/worker.ts";
import { utf8 } from "../../utf8.ts";
import { TraceWriter } from "../recording/trace.ts";
import { alarm } from "./alarm.ts";
import { Disk } from "./files.ts";
import harness from "./harness.py";
import { hostLimitFinder } from "./host-limits.ts";
import { Exit, prepareToSeal } from "./imports.ts";
import { Interpreter, type Machine, type PyObject } from "./interpreter.ts";
import recorder from "./recorder.py";

interface Script {
  source: string;
  isRecorded: boolean;
}

let seal = () => {};

const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = (source, imports) => {
  seal = prepareToSeal(imports?.env ?? {});
  const loading = instantiateStreaming(source, imports);
  // Pyodide only logs a module that will not load, and then waits for ever.
  loading.catch(reportError);
  return loading;
};

/** Recording costs Python several times more, so each write counts as this many records. */
const RECORDS_A_WRITE = 8;

const WHILE_COMPILING: RunLimits = {
  seconds: Infinity,
  megabytes: 1024,
  outputBytes: Infinity,
  logBytes: Infinity,
  memoryGraceShare: 1,
  memoryGraceSeconds: 0,
};

const MOST_KEPT = 128 * MEGABYTE;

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

/** The harness always leaves through _exit(), unless the program has broken it. */
function exitStatusOf(work: () => void): number {
  try {
    work();
  } catch (cause) {
    if (cause instanceof Exit) return cause.status;
    throw cause;
  }
  return 1;
}

class PythonRunner implements Runner<Script> {
  #pyodide!: PyodideAPI;
  #machine!: Machine;
  #python!: Interpreter;
  #harness!: PyObject;
  #hostLimitIn!: (error: PyObject) => HostLimit;
  #disk!: Disk;
  #restore!: (wipes: boolean) => void;
  /** The interpreter's own, which do not count against a program. */
  #bytesAtRest = 0;
  #script: Script = { source: "", isRecorded: false };

  async start(): Promise<void> {
    this.#pyodide = await loadPyodide({
      indexURL: import.meta.url,
      createPyodideModule,
      jsglobals: {},
      env: { PYTHONINSPECT: "", NO_COLOR: "1" },
    });
    const machine = (this.#pyodide as unknown as { _module: Machine })._module;
    const python = new Interpreter(machine);
    this.#disk = new Disk(machine.FS);
    for (const [name, source] of Object.entries({ harness, recorder, pypyjit }))
      machine.FS.writeFile(`${name}.py`, source);
    python.import("pypyjit");
    python.import("_ctypes"); // It cannot be loaded once the imports are sealed.
    this.#harness = python.import("harness");
    this.#hostLimitIn = hostLimitFinder(python);
    python.call(python.attribute(this.#harness, "prepare"));
    seal();

    this.#machine = machine;
    this.#python = python;
    this.#restore = python.snapshot();
    this.#bytesAtRest = machine.memory.buffer.byteLength;
  }

  async load(script: Script): Promise<Run | null> {
    this.#script = script;
    this.#restore(true);
    const run = this.#supervise("", WHILE_COMPILING, () => {
      if (this.#inHarness("begin")) this.#inHarness("finish");
    });
    return run.end === "finished" ? null : { ...run, cause: ended("crashed").cause };
  }

  run(input: string, limits: RunLimits): Run {
    const trace = this.#script.isRecorded ? new TraceWriter() : undefined;
    let hostLimit: HostLimit = "none";
    const execute = () => {
      const python = this.#python;
      const program = this.#inHarness("begin");
      if (trace) this.#inHarness("record");
      const error = python.execute(python.item(program, 0), python.item(program, 1));
      if (error) hostLimit = this.#hostLimitIn(error);
      this.#inHarness("finish", error);
    };
    let run = this.#supervise(input, limits, execute, trace);
    if (run.end === "crashed" && hostLimit !== "none") run = { ...run, hostLimit };
    if (trace) return trace.asLogOf(run);
    const name = this.#disk.fileLeft();
    return name ? { ...run, openedFile: { name, line: null } } : run;
  }

  isWorthKeeping(): boolean {
    return this.#machine.memory.buffer.byteLength <= MOST_KEPT;
  }

  #inHarness(name: "begin" | "record" | "finish", argument?: PyObject): PyObject {
    return this.#python.call(this.#python.attribute(this.#harness, name), argument);
  }

  #supervise(input: string, limits: RunLimits, work: () => void, trace?: TraceWriter): Run {
    const machine = this.#machine;
    // The memory never shrinks, so its size would count what earlier programs took.
    const grown = () => machine._sbrk(0) - this.#bytesAtRest;
    return supervise(limits, (supervisor) => {
      this.#restore(false);
      this.#disk.reset(
        this.#script.source,
        utf8(input),
        trace?.withOutputTraced(supervisor) ?? supervisor,
      );
      if (trace)
        this.#disk.openRecords((bytes) =>
          trace.write(new TextDecoder().decode(bytes), RECORDS_A_WRITE),
        );
      let isStopped = false;
      this.#pyodide.setInterruptBuffer(
        alarm(machine, () => {
          isStopped = supervisor.mustStop(grown(), () => this.#python.runningLine("main.py"));
          return isStopped;
        }),
      );
      const refusal = limitMemory(machine.memory, this.#bytesAtRest + limits.megabytes * MEGABYTE);
      const status = exitStatusOf(work);
      if (status !== 0 && refusal()) throw refusal();
      if (isStopped)
        throw new Stop(ended("timedOut", { line: this.#python.runningLine("main.py") }));
      return status;
    });
  }
}

serve(new PythonRunner());
