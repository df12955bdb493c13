// The worker for one run of a program. It comes after the program's own script: see runner.ts.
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
import type { Host } from "./host.ts";
import { nodeModules } from "./modules.ts";

export interface Task {
  source: string;
  input: string;
  limits: Limits;
}

declare const nimbellProgram: Prepared;

/** Turns of a loop between two looks at the clock. */
const TANK = 2000;

const BYTES_AN_ELEMENT = 8;

/** A little beyond this, an engine ends the whole page. */
const LONGEST_ARRAY = 100e6;

// The program may replace either.
const { postMessage, location } = globalThis;

/** The program's own calls. The lines after its last are this file's. */
function linesIn(stack: unknown, source: string): number[] {
  const lines = String(stack)
    .split(`${location.href}:`)
    .slice(1)
    .map((rest) => Number.parseInt(rest, 10));
  return lines.filter((line) => line <= source.split("\n").length);
}

function perform({ source, input, limits }: Task): void {
  const supervisor = supervision(limits);
  let file: string | undefined;
  let isOver = false;

  /** The program may catch what is thrown to stop it, so the result is sent first. */
  function end(status: () => number, line?: number): never {
    if (!isOver) {
      const run = supervisor.conclude(status);
      if (line) run.log += `\nKEYBOARD_INTERRUPT\n${stackOf([line])}`;
      if (run.end === "finished" && file !== undefined) run.log += `\n${fileNote(file)}`;
      postMessage(run);
    }
    isOver = true;
    throw new Stop("finished");
  }

  function stop(cause: unknown, line?: number): never {
    return end(() => {
      throw cause;
    }, line);
  }

  function fail(thrown: unknown): never {
    if (thrown instanceof Stop || isStackOverflow(thrown)) return stop(thrown);
    if (thrown instanceof EvalError) return host.lacks("eval");
    const lines = thrown instanceof Error ? linesIn(thrown.stack, source) : [];
    supervisor.complain(Buffer.from(errorReport(source, String(thrown), lines)));
    return end(() => 1);
  }

  function pulse(line?: number, pushedTo?: unknown): number {
    const length = Array.isArray(pushedTo) ? pushedTo.length : 0;
    if (length * BYTES_AN_ELEMENT > limits.megabytes * MEGABYTE) stop(outOfMemory(), line);
    if (length > LONGEST_ARRAY) stop(new Stop("crashed", "", "memory"));
    if (isOver || supervisor.mustStop(length * BYTES_AN_ELEMENT)) stop(new Stop("timedOut"), line);
    return TANK;
  }

  const loop = new EventLoop({ pulse, fail, onIdle: () => modules.process.exit() });
  const host: Host = {
    input: Buffer.from(input),
    print: supervisor.print,
    complain: supervisor.complain,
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

  // Some programs tell a browser from Node by it.
  Object.defineProperty(globalThis, "self", { value: undefined, writable: true });

  const module = { exports: {} };
  Object.assign(require, { main: module });
  const program = nimbellProgram(pulse);
  loop.start(() =>
    program.call(module.exports, module.exports, require, module, `/${SOURCE_NAME}`, "/"),
  );
}

addEventListener("message", ({ data }) => perform(data), { once: true });
postMessage("started");
