// The worker for one run of a program. It comes before the program's own script: see runner.ts.
import { Buffer } from "buffer/index.js";
import { watchNewerFunctions } from "../../../judge/newer-node.cjs";
import {
  beyond,
  crashOf,
  ended,
  type Invocation,
  lacking,
  overflowAt,
  type Run,
  type RunLimits,
} from "../../../sandbox/protocol.ts";
import { isStackOverflow, MEGABYTE, Stop, supervision } from "../../../sandbox/supervise.ts";
import { TraceWriter } from "../../recording/trace.ts";
import type { Hooks, Prepared } from "../prepare.ts";
import { errorReport, SOURCE_NAME } from "../report.ts";
import { deepCalls, MOST_CALLS } from "./deep-calls.ts";
import { EventLoop } from "./event-loop.ts";
import { completeGlobals, removeBrowserGlobals, watchErrors, watchRejections } from "./globals.ts";
import type { Host } from "./host.ts";
import { nodeModules } from "./modules.ts";
import { Watcher } from "./watcher.ts";

export interface Task {
  source: string;
  /** The lines of the worker's script that come before the program's first. */
  linesBefore: number;
  input: string;
  limits: RunLimits;
  invocation: Invocation | undefined;
  /** Only a recorded run has one. */
  outline: string | undefined;
}

declare const nimbellProgram: Prepared;

/** Iterations between two polls of the clock. */
const FUEL_PER_POLL = 2000;

/** Node takes 8, and when the array last grew it also held the old copy, of two thirds the size. */
const BYTES_AN_ELEMENT = 13;

/** A little beyond this, an engine ends the whole page. */
const LONGEST_ARRAY = 100e6;

const { postMessage, location } = globalThis;
const isEvalError = Object.prototype.isPrototypeOf.bind(EvalError.prototype);

/** Firefox's stack overflow is an InternalError. */
const isBrowsers = watchErrors(["RangeError", "InternalError", "EvalError"]);

function perform({ source, linesBefore, input, limits, invocation, outline }: Task): void {
  const trace = outline === undefined ? undefined : new TraceWriter(outline);
  const watcher = trace && new Watcher(trace);
  const supervisor = trace?.withOutputTraced(supervision(limits)) ?? supervision(limits);
  let openedFile: Run["openedFile"] = null;
  const fixes: Run["fixes"] = [];
  let isOver = false;
  let choseStatus = false;

  /** The program may catch what is thrown to stop it, so the result is sent first. */
  function end(status: () => number): never {
    if (!isOver) {
      const plain = supervisor.conclude(status);
      const run = trace?.asLogOf(plain) ?? plain;
      isOver = true;
      postMessage({
        ...run,
        output: `${run.output}`,
        log: `${run.log}`,
        openedFile,
        fixes,
        choseStatus,
      });
    }
    throw new Stop(ended("finished"));
  }

  function stop(run: Run, line: number | null = null): never {
    return end(() => {
      throw new Stop({ ...run, line });
    });
  }

  /** The program's own calls. */
  function linesIn(stack: unknown): number[] {
    const places = String(stack).split(`${location.href}:`).slice(1);
    return places.map((rest) => Number.parseInt(rest, 10) - linesBefore).filter((line) => line > 0);
  }

  /** It also writes the error as Node does. */
  function uncaught(thrown: unknown): never {
    const lines = thrown instanceof Error ? linesIn(thrown.stack) : [];
    const line = Number(lines[0]) | 0 || null;
    const words = `${thrown}`;
    supervisor.printError(Buffer.from(errorReport(source, words, lines)));
    // A file is to blame only for the error that it has caused.
    openedFile = openedFile && Object(thrown).code === "ENOENT" ? { ...openedFile, line } : null;
    const [type, ...message] = words.split(": ");
    return stop(crashOf("exception", `${type}`, `${message.join(": ")}`), line);
  }

  function stopAtLimit(thrown: unknown): void {
    if (isBrowsers(thrown) && isStackOverflow(thrown)) stop(beyond("recursion"));
    if (isBrowsers(thrown) && isEvalError(thrown as object)) host.lacks("eval");
  }

  /** The core finds its line in the report. A program that might catch the error gets no verdict. */
  function overflow(lines: number[]): never {
    const log = errorReport(source, "RangeError: Maximum call stack size exceeded", lines);
    return stop(hooks.guards > 0 ? beyond("recursion") : { ...overflowAt(MOST_CALLS), log });
  }

  function fail(thrown: unknown): never {
    try {
      if (thrown instanceof Stop) stop(ended("flooded"));
      stopAtLimit(thrown);
      watcher?.noteCrash();
      uncaught(thrown);
    } catch {
      // Whatever is thrown is a crash, even if it cannot be put into words.
    }
    return end(() => 1);
  }

  function poll(at?: number, pushedTo?: unknown): number {
    const line = Number(at) | 0 || null;
    const length = Array.isArray(pushedTo) ? pushedTo.length : 0;
    if (length * BYTES_AN_ELEMENT > limits.megabytes * MEGABYTE) stop(crashOf("outOfMemory"), line);
    if (length > LONGEST_ARRAY) stop(beyond("memory"));
    if (isOver || supervisor.mustStop(length * BYTES_AN_ELEMENT, () => line))
      stop(ended("timedOut"), line);
    return FUEL_PER_POLL;
  }

  const loop = new EventLoop({ poll, fail, onIdle: () => modules.process.exit() });
  const host: Host = {
    input: Buffer.from(input),
    invocation,
    print: supervisor.print,
    printError: supervisor.printError,
    loop,
    exit(status) {
      choseStatus = true;
      return end(() => status);
    },
    lacks: (name) => stop(lacking(`${name}`)),
    noteFile(name) {
      openedFile ??= { name: `${name}`, line: null };
    },
  };
  const modules = nodeModules(host);
  const { process, console, require, module } = modules;
  Object.assign(globalThis, { process, console, Buffer, global: globalThis, ...loop.timers });
  completeGlobals(host);
  watchNewerFunctions((name) => {
    const line = Number(linesIn(new Error().stack)[0]) | 0 || null;
    return fixes.push({ kind: "newerFeature", name, line }) > 0;
  });
  watchRejections(stopAtLimit);

  const hooks: Hooks = {
    poll,
    catching: stopAtLimit,
    guards: 0,
    itself: (value) => value,
    deep: deepCalls(overflow),
    watcher,
  };
  loop.start(() =>
    nimbellProgram(hooks).call(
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
