// The worker that runs JavaScript. A program can change any global, so each run has a worker of its
// own, whose script is an imitation of Node and then the program.
import { parse } from "acorn";
import { newerSyntax } from "../../judge/newer-node.cjs";
import {
  beyond,
  ended,
  type Invocation,
  type Run,
  type RunLimits,
  type Runner,
  type SourceFix,
  type WorkerEvent,
  type WorkerRequest,
} from "../../sandbox/protocol.ts";
import { serveRunner } from "../../sandbox/worker.ts";
import type { Task } from "./node/main.ts";
import { forRecording, prepare } from "./prepare.ts";

/** All tries together must fit in the extra time that the page gives a runner. */
const [MOST_STARTS, START_MS] = [2, 2000];

/** Nothing if the worker does not start: a browser that is short of threads gives no error. */
function runInChildWorker(request: WorkerRequest<Task>): Promise<Run | null> {
  const { port1: child, port2 } = new MessageChannel();
  postMessage(request, { transfer: [port2] });
  return new Promise<Run | null>((resolve) => {
    const silence = setTimeout(() => resolve(null), START_MS);
    let hasStarted = false;
    child.onmessage = ({ data: event }: MessageEvent<WorkerEvent<Run | "started">>) => {
      clearTimeout(silence);
      // An error before the start means that the browser lacks some syntax.
      if ("error" in event)
        resolve(ended("crashed", { log: event.error, hostLimit: hasStarted ? "none" : "feature" }));
      else if (event.message === "started") hasStarted = true;
      else resolve(event.message);
    };
  }).finally(() => {
    child.postMessage("end");
    child.close();
  });
}

interface Script {
  source: string;
  isRecorded: boolean;
}

class JavaScriptRunner implements Runner<Script> {
  #node!: string;
  #script!: Blob;
  #deepScript: Blob | undefined;
  #source = "";
  #outline: string | undefined;
  #fixes: SourceFix[] = [];

  async start(): Promise<void> {
    // In a function, so that its "use strict" does not hold for the program.
    this.#node = `(() => {${await (await fetch("node.js")).text()}\n})();\n`;
  }

  async load({ source: plain, isRecorded }: Script): Promise<Run | null> {
    const { source, outline } = isRecorded
      ? forRecording(plain)
      : { source: plain, outline: undefined };
    const script = prepare(source);
    if (typeof script !== "string") return script;
    this.#script = this.#afterNode(script);
    this.#deepScript = undefined;
    this.#source = source;
    this.#outline = outline;
    this.#fixes = newerSyntax(parse, plain);
    return null;
  }

  async run(input: string, limits: RunLimits, invocation?: Invocation): Promise<Run> {
    const linesBefore = this.#node.split("\n").length - 1;
    const task = {
      source: this.#source,
      linesBefore,
      input,
      limits,
      invocation,
      outline: this.#outline,
    };
    let run = await this.#attempt(this.#script, task);
    if (run.hostLimit === "recursion") {
      this.#deepScript ??= this.#afterNode(prepare(this.#source, { isDeep: true }) as string);
      run = await this.#attempt(this.#deepScript, task);
      // Deep calls are many times slower here than on the judge.
      if (run.end === "timedOut") run = { ...beyond("recursion"), seconds: run.seconds };
    }
    return { ...run, fixes: [...this.#fixes, ...run.fixes] };
  }

  isWorthKeeping(): boolean {
    return true;
  }

  #afterNode(script: string): Blob {
    return new Blob([this.#node, script], { type: "text/javascript" });
  }

  async #attempt(script: Blob, task: Task): Promise<Run> {
    for (let tries = 0; tries < MOST_STARTS; tries++) {
      const run = await runInChildWorker({ script, task });
      if (run) return run;
    }
    return ended("timedOut", { hostLimit: "slowness" });
  }
}

serveRunner(new JavaScriptRunner());
