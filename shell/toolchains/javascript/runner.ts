// The worker that runs JavaScript. A program can change any global, so each run has a worker of its
// own, whose script is the program and then a likeness of Node.
import { ended, type Limits, type Run, type Runner } from "../../sandbox/protocol.ts";
import { serve } from "../../sandbox/worker.ts";
import type { Task } from "./node/main.ts";
import { prepare } from "./prepare.ts";

class JavaScriptRunner implements Runner<string> {
  #node!: Blob;
  #source = "";
  #address = "";

  async start(): Promise<void> {
    this.#node = await (await fetch("node.js")).blob();
  }

  async load(source: string): Promise<Run | null> {
    const script = prepare(source);
    if (typeof script !== "string") return script;
    URL.revokeObjectURL(this.#address);
    this.#address = URL.createObjectURL(
      new Blob([script, this.#node], { type: "text/javascript" }),
    );
    this.#source = source;
    return null;
  }

  run(input: string, limits: Limits): Promise<Run> {
    const worker = new Worker(this.#address);
    return new Promise<Run>((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      // The host catches what the program throws, so this is syntax that the browser lacks.
      worker.onerror = (event) => {
        event.preventDefault();
        resolve(ended("crashed", event.message, "feature"));
      };
      worker.postMessage({ source: this.#source, input, limits } satisfies Task);
    }).finally(() => worker.terminate());
  }

  isWorthKeeping(): boolean {
    return true;
  }
}

serve(new JavaScriptRunner());
