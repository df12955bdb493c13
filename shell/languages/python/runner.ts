// The worker that runs Python. Starting Pyodide takes seconds, so it starts once. A program can
// change only the interpreter's memory and its files, and both are put back before each run.

import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import newer_python from "../../judge/newer_python.py";
import nimbell_notes from "../../judge/nimbell_notes.py";
import pypyjit from "../../judge/pypyjit.py";
import {
  crashOf,
  ended,
  type Invocation,
  lacking,
  type Run,
  type RunLimits,
  type Runner,
} from "../../sandbox/protocol.ts";
import { grow, MEGABYTE, Stop, type Supervisor, supervise } from "../../sandbox/supervise.ts";
import { serveRunner } from "../../sandbox/worker.ts";
import { utf8 } from "../../utf8.ts";
import { fixesIn } from "../notes.ts";
import { TraceWriter } from "../recording/trace.ts";
import { alarm } from "./alarm.ts";
import deep_calls from "./deep_calls.py";
import { Disk } from "./files.ts";
import frames from "./frames.py";
import harness from "./harness.py";
import { hostLimitFinder, type Limit } from "./host-limits.ts";
import { Exit, prepareToSeal } from "./imports.ts";
import { Interpreter, type Machine, type PyObject } from "./interpreter.ts";
import parts from "./parts.py";
import recorder from "./recorder.py";
import resource from "./resource.py";
import { type Sites, sitesOf } from "./sites.ts";
import { Opening, type Snapshot } from "./snapshots.ts";
import wide_integers from "./wide_integers.py";

interface Script {
  source: string;
  isRecorded: boolean;
}

const MODULES = {
  ...{ harness, recorder, frames, deep_calls, wide_integers, parts },
  ...{ newer_python, nimbell_notes, pypyjit, resource },
};

/** How harness.py is to build and start a program. */
type Mode = "recorded" | "split" | "deep" | "wide";

/** A run that meets one of these limits is repeated in the slower mode that lifts it. */
const LIFTED_BY: Partial<Record<Limit, Mode>> = { recursion: "deep", width: "wide" };

const ENDING_AT: Record<Limit, Partial<Run>> = {
  recursion: { end: "crashed", hostLimit: "recursion" },
  feature: { end: "crashed", hostLimit: "feature" },
  width: { end: "crashed", hostLimit: "feature", cause: lacking("64-bit sizes").cause },
  size: { cause: crashOf("outOfMemory").cause },
};

let seal = () => {};

/** Of the run that is under way. */
let opening: Opening | undefined;

const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = (source, imports) => {
  seal = prepareToSeal(imports?.env ?? {}, () => opening?.end());
  const loading = instantiateStreaming(source, imports);
  // Pyodide only logs a module that will not load, and then waits for ever.
  loading.catch(reportError);
  return loading;
};

const WHILE_COMPILING: RunLimits = {
  seconds: Infinity,
  megabytes: 1024,
  outputBytes: Infinity,
  logBytes: Infinity,
  memoryGraceShare: 1,
  memoryGraceSeconds: 0,
};

/** Memory is refused only this far past the limit, so that a poll can stop a run at its line. */
const MEMORY_MARGIN = 1.2;

const MOST_NOTES = 10_000;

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
  #limitIn!: (error: PyObject) => Limit | undefined;
  #disk!: Disk;
  #restore!: (wipes: boolean) => void;
  /** The interpreter's own, which do not count against a program. */
  #bytesAtRest = 0;
  /** The run is then not stopped, however long its exception takes to report. */
  #hasCrashed = false;
  #script: Script = { source: "", isRecorded: false };
  #sites: Sites | undefined;
  #invocation: Invocation | undefined;
  /** The script's code, by its modes. */
  readonly #compiled = new Map<string, Uint8Array>();
  readonly #snapshots = new Map<string, Snapshot>();
  /** The latest source that has worked long before it read. A textbook solution may be loaded in between. */
  #slowToRead = "";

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
    for (const [name, source] of Object.entries(MODULES))
      machine.FS.writeFile(`${name}.py`, source);
    for (const name of ["pypyjit", "resource"]) python.import(name);
    python.import("_ctypes"); // It cannot be loaded once the imports are sealed.
    this.#harness = python.import("harness");
    this.#limitIn = hostLimitFinder(python);
    python.setAttribute(python.import("frames"), "remaining", python.remainingFrames());
    python.call(python.attribute(this.#harness, "prepare"));
    seal();

    this.#machine = machine;
    this.#python = python;
    this.#restore = python.snapshot();
    this.#bytesAtRest = machine.memory.buffer.byteLength;
  }

  async load(script: Script): Promise<Run | null> {
    this.#script = script;
    this.#invocation = undefined;
    this.#sites = script.isRecorded ? sitesOf(script.source) : undefined;
    this.#compiled.clear();
    this.#snapshots.clear();
    this.#restore(true);
    this.#disk.renewLibrary();
    const run = this.#supervise("", WHILE_COMPILING, () => {
      if (this.#begin(this.#firstModes())) this.#inHarness("finish");
    });
    return run.end === "finished" ? null : { ...run, cause: ended("crashed").cause };
  }

  run(input: string, limits: RunLimits, invocation?: Invocation): Run {
    this.#invocation = invocation;
    for (const modes = this.#firstModes(); ; ) {
      const { run, limit } = this.#attempt(input, limits, modes);
      const mode = limit && LIFTED_BY[limit];
      if (!mode || modes.includes(mode)) return run;
      modes.push(mode);
    }
  }

  isWorthKeeping(): boolean {
    return this.#machine.memory.buffer.byteLength <= MOST_KEPT;
  }

  #firstModes(): Mode[] {
    if (this.#script.isRecorded) return ["recorded"];
    return this.#script.source === this.#slowToRead && !this.#invocation ? ["split"] : [];
  }

  #attempt(input: string, limits: RunLimits, modes: Mode[]): { run: Run; limit?: Limit } {
    const python = this.#python;
    const trace = this.#sites && new TraceWriter(this.#sites.outline);
    let limit: Limit | undefined;
    let choseStatus = true;
    const key = modes.join(" ");
    const execute = (supervisor: Supervisor) => {
      const program = this.#snapshots.get(key)?.program ?? this.#begin(modes);
      if (trace) this.#inHarness("record");
      const error = this.#execute(program, key, supervisor);
      choseStatus = !error || python.isExit(error);
      this.#hasCrashed = !choseStatus;
      limit = (error && this.#limitIn(error)) || this.#limitCaught();
      this.#inHarness("finish", error);
    };
    let run: Run = {
      ...this.#supervise(input, limits, execute, trace, this.#snapshots.get(key)),
      choseStatus,
      snapshotSeconds: this.#snapshots.get(key)?.progress.seconds ?? 0,
    };
    if (run.hostLimit === "recursion") limit = "recursion";
    else if (limit) run = { ...run, ...ENDING_AT[limit] };
    const name = this.#disk.fileLeft();
    if (this.#invocation) run.log += this.#disk.written(this.#invocation);
    else if (name) run.openedFile = { name, line: null };
    return { run: trace?.asLogOf(run) ?? run, limit };
  }

  /** From its snapshot on, if it has one. Gives the exception that ends it, or 0. */
  #execute(program: PyObject, key: string, supervisor: Supervisor): PyObject {
    const python = this.#python;
    const [parts, globals] = [python.items(python.item(program, 0)), python.item(program, 1)];
    const first = this.#snapshots.get(key)?.nextPart ?? 0;
    const own = new Opening(supervisor, this.#snapshots.get(key));
    const areFilesAsBefore = this.#disk.watch(() => own.end());
    opening = own;
    try {
      for (const [index, part] of parts.entries()) {
        if (index > first && areFilesAsBefore()) own.offerSnapshot(python, program, index);
        const error = index >= first && python.execute(part, globals);
        if (error) return error;
      }
      return 0;
    } finally {
      if (own.snapshot) this.#snapshots.set(key, own.snapshot);
      if (own.isLong) this.#slowToRead = this.#script.source;
    }
  }

  /** A program may well try for a missing module, but it cannot mean to catch these. */
  #limitCaught(): Limit | undefined {
    const limits = this.#python.items(this.#inHarness("all_caught")).map(this.#limitIn);
    return limits.find((limit) => limit && limit in LIFTED_BY);
  }

  /** Gives the program and its globals. */
  #begin(modes: Mode[]): PyObject {
    const key = modes.join(" ");
    const code = this.#compiled.get(key);
    if (code) this.#disk.compiled = code;
    else if (this.#sites) this.#inHarness("take_sites", this.#python.string(this.#sites.starts));
    const program = this.#inHarness("begin", this.#python.string(key));
    if (program && !code) this.#compiled.set(key, this.#disk.compiled);
    return program;
  }

  #inHarness(
    name: "take_sites" | "begin" | "record" | "all_caught" | "finish",
    argument?: PyObject,
  ): PyObject {
    return this.#python.call(this.#python.attribute(this.#harness, name), argument);
  }

  #supervise(
    input: string,
    limits: RunLimits,
    work: (supervisor: Supervisor) => void,
    trace?: TraceWriter,
    from?: Snapshot,
  ): Run {
    const machine = this.#machine;
    // The memory never shrinks, so its size would count what earlier programs took.
    const grown = () => machine._sbrk(0) - this.#bytesAtRest;
    const most = limits.megabytes * MEGABYTE;
    const decode = (bytes: Uint8Array) => new TextDecoder().decode(bytes);
    let notes = "";
    const run = supervise(
      limits,
      (supervisor) => {
        (from?.restore ?? this.#restore)(false);
        this.#disk.reset(
          this.#script.source,
          utf8(input),
          trace?.withOutputTraced(supervisor) ?? supervisor,
          this.#invocation,
        );
        this.#disk.openReports(
          (bytes) => {
            if (notes.length < MOST_NOTES) notes += decode(bytes);
          },
          trace && ((bytes) => trace.write(decode(bytes))),
        );
        this.#hasCrashed = false;
        let isStopped = false;
        this.#pyodide.setInterruptBuffer(
          alarm(machine, () => {
            if (this.#hasCrashed) return false;
            const runningLine = () => this.#python.runningLine("main.py");
            isStopped = grown() > most || supervisor.mustStop(grown(), runningLine);
            if (isStopped) opening?.end(); // or a snapshot might hold the signal
            return isStopped;
          }),
        );
        const refusal = limitMemory(machine.memory, this.#bytesAtRest + most * MEMORY_MARGIN);
        const status = exitStatusOf(() => work(supervisor));
        const line = isStopped ? this.#python.runningLine("main.py") : null;
        if (grown() > most) {
          // Where calls have filled the memory, it is chance which line was running.
          const recurring = isStopped ? this.#python.recurringLine("main.py") : null;
          throw new Stop({ ...crashOf("outOfMemory"), line: recurring ?? line });
        }
        if (status !== 0 && refusal()) throw refusal();
        if (isStopped) throw new Stop(ended("timedOut", { line }));
        return status;
      },
      from?.progress,
    );
    return { ...run, fixes: fixesIn(notes) };
  }
}

serveRunner(new PythonRunner());
