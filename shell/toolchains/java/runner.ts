// The worker that runs Java.
import type { Limits, Run, Runner } from "../../sandbox/protocol.ts";
import { serve } from "../../sandbox/worker.ts";
import { fetchArchive } from "./archive.ts";
import { execute } from "./execute.ts";
import type { Compiled } from "./javac.ts";
import { installLibrary, installProgram } from "./jvm/machine.ts";

class JavaRunner implements Runner<Compiled> {
  #main = "";

  async start(): Promise<void> {
    installLibrary(await fetchArchive("library.classes"));
  }

  async load({ classes, main }: Compiled): Promise<null> {
    installProgram(classes);
    this.#main = main;
    return null;
  }

  run(input: string, limits: Limits): Run {
    return execute(this.#main, input, limits);
  }

  /** The library stays translated, and a run's objects are let go. */
  isWorthKeeping(): boolean {
    return true;
  }
}

serve(new JavaRunner());
