// The worker that runs Java.
import type { Limits, Run, Runner } from "../../sandbox/protocol.ts";
import { serve } from "../../sandbox/worker.ts";
import { fetchArchive } from "./archive.ts";
import { execute, record } from "./execute.ts";
import type { Compiled } from "./javac.ts";
import { installLibrary, installProgram } from "./jvm/machine.ts";

class JavaRunner implements Runner<Compiled> {
  #program!: Compiled;

  async start(): Promise<void> {
    installLibrary(await fetchArchive("library.classes"));
  }

  async load(program: Compiled): Promise<null> {
    installProgram(program.classes);
    this.#program = program;
    return null;
  }

  run(input: string, limits: Limits): Run {
    const { main, isRecorded } = this.#program;
    return (isRecorded ? record : execute)(main, input, limits);
  }

  /** The library stays translated, and a run's objects are let go. */
  isWorthKeeping(): boolean {
    return true;
  }
}

serve(new JavaRunner());
