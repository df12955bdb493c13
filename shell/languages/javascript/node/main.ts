// The worker for one run of a program. It comes before the program's own script: see runner.ts.
import { Buffer } from "buffer/index.js";
import type { Limits } from "../../../sandbox/protocol.ts";
import {
  fileNote,
  isStackOverflow,
  MEGABYTE,
  missingNote,
  outOfMemory,
  Stop,
  supervision,
} from "../../../sandbox/supervise.ts";
import type { Prepared } from "../prepare.ts";
import { errorReport, SOURCE_NAME, stackOf } from "../report.ts";
import { EventLoop } from "./event-loop.ts";
import { removeBrowserGlobals, watchErrors } from "./globals.ts";
import type { Host } from "./host.ts";
import { nodeModules } from "./modules.ts";

export interface Task {
  source: string;
  /** The lines of the worker's script that come before the program's first. */
  linesBefore: number;
  input: string;
  limits: Limits;
}

declare const nimbellProgram: Prepared;

/** Iterations between two polls of the clock. */
const FUEL_PER_POLL = 2000;

const BYTES_AN_ELEMENT = 8;

/** A little beyond this, an engine ends the whole page. */
const LONGEST_ARRAY = 100e6;

const { postMessage, location } = globalThis;
const isEvalError = Object.prototype.isPrototypeOf.bind(EvalError.prototype);

/** Firefox's stack overflow is an InternalError. */
const isBrowsers = watchErrors(["RangeError", "InternalError", "EvalError"]);

function perform({ source, linesBefore, input, limits }: Task): void {
  const supervisor = supervision(limits);
  let file: string | undefined;
  let isOver = false;

  /** The program may catch what is thrown to stop it, so the result is sent first. */
  function end(status: () => number, line?: number): never {
    if (!isOver) {
      const run = supervisor.conclude(status);
      if (line) run.log += `\nKEYBOARD_INTERRUPT\n${stackOf([line])}`;
      if (run.end === "finished" && file !== undefined) run.log += `\n${fileNote(file)}`;
      isOver = true;
      postMessage({ ...run, output: `${run.output}`, log: `${run.log}` });
    }
    throw new Stop("finished");
  }

  function stop(cause: unknown, line?: number): never {
    return end(() => {
      throw cause;
    }, line);
  }

  /** The program's own calls. */
  function linesIn(stack: unknown): number[] {
    const places = String(stack).split(`${location.href}:`).slice(1);
    return places.map((rest) => Number.parseInt(rest, 10) - linesBefore).filter((line) => line > 0);
  }

  function fail(thrown: unknown): never {
    try {
      if (thrown instanceof Stop) stop(thrown);
      if (isBrowsers(thrown) && isStackOverflow(thrown)) stop(new Stop("crashed", "", "recursion"));
      if (isBrowsers(thrown) && isEvalError(thrown as object)) host.lacks("eval");
      const lines = thrown instanceof Error ? linesIn(thrown.stack) : [];
      supervisor.printError(Buffer.from(errorReport(source, String(thrown), lines)));
    } catch {
      // Whatever is thrown is a crash, even if it cannot be put into words.
    }
    return end(() => 1);
  }

  function poll(line?: number, pushedTo?: unknown): number {
    const length = Array.isArray(pushedTo) ? pushedTo.length : 0;
    if (length * BYTES_AN_ELEMENT > limits.megabytes * MEGABYTE) stop(outOfMemory(), line);
    if (length > LONGEST_ARRAY) stop(new Stop("crashed", "", "memory"));
    if (isOver || supervisor.mustStop(length * BYTES_AN_ELEMENT)) stop(new Stop("timedOut"), line);
    return FUEL_PER_POLL;
  }

  const loop = new EventLoop({ poll, fail, onIdle: () => modules.process.exit() });
  const host: Host = {
    input: Buffer.from(input),
    print: supervisor.print,
    printError: supervisor.printError,
    loop,
    exit: (status) => end(() => status),
    lacks: (name) => stop(new Stop("crashed", missingNote(name), "feature")),
    noteFile(name) {
      file ??= name;
    },
  };
  const modules = nodeModules(host);
  const { process, console, require } = modules;
  Object.assign(globalThis, { process, console, Buffer, global: globalThis, ...loop.timers });

  const module = { exports: {} };
  Object.assign(require, { main: module });
  loop.start(() =>
    nimbellProgram(poll).call(
      module.exports,
      module.exports,
      require,
      module,
      `/${SOURCE_NAME}`,
      "/",
    ),
  );
}

addEventListener("message", ({ data }) => perform(data), { once: true });
postMessage("started");
removeBrowserGlobals();
