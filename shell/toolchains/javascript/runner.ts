// The worker that runs JavaScript. A program can change any global, so each run has a worker of its
// own, whose script is the program and then a likeness of Node.
import {
  ended,
  type HelperNews,
  type HelperOrder,
  type Limits,
  type Run,
  type Runner,
} from "../../sandbox/protocol.ts";
import { serve } from "../../sandbox/worker.ts";
import type { Task } from "./node/main.ts";
import { prepare } from "./prepare.ts";

/** Together they must be within the grace that the page gives a runner. */
const [MOST_STARTS, START_MS] = [2, 2000];

/** Nothing if the worker does not start: a browser that is short of threads gives no error. */
function runInHelper(order: HelperOrder<Task>): Promise<Run | null> {
  const { port1: helper, port2 } = new MessageChannel();
  postMessage(order, { transfer: [port2] });
  return new Promise<Run | null>((resolve) => {
    const silence = setTimeout(() => resolve(null), START_MS);
    helper.onmessage = ({ data: news }: MessageEvent<HelperNews<Run | "started">>) => {
      clearTimeout(silence);
      // The host catches what the program throws, so this is syntax that the browser lacks.
      if ("error" in news) resolve(ended("crashed", news.error, "feature"));
      else if (news.said !== "started") resolve(news.said);
    };
  }).finally(() => {
    helper.postMessage("end");
    helper.close();
  });
}

class JavaScriptRunner implements Runner<string> {
  #node!: Blob;
  #script!: Blob;
  #source = "";

  async start(): Promise<void> {
    this.#node = await (await fetch("node.js")).blob();
  }

  async load(source: string): Promise<Run | null> {
    const script = prepare(source);
    if (typeof script !== "string") return script;
    this.#script = new Blob([script, this.#node], { type: "text/javascript" });
    this.#source = source;
    return null;
  }

  async run(input: string, limits: Limits): Promise<Run> {
    const task = { source: this.#source, input, limits };
    for (let tries = 0; tries < MOST_STARTS; tries++) {
      const run = await runInHelper({ script: this.#script, task });
      if (run) return run;
    }
    return ended("timedOut", "", "slowness");
  }

  isWorthKeeping(): boolean {
    return true;
  }
}

serve(new JavaScriptRunner());
