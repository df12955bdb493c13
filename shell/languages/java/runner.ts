// The worker that runs Java.
import type { Run, RunLimits, Runner } from "../../sandbox/protocol.ts";
import { serve } from "../../sandbox/worker.ts";
import { fetchArchive } from "./archive.ts";
import { execute, record } from "./execute.ts";
import type { Compiled } from "./javac.ts";
import { installLibrary, installProgram } from "./jvm/machine.ts";

class JavaRunner implements Runner<Compiled> {
  #program: Compiled | undefined;

  async start(): Promise<void> {
    installLibrary(await fetchArchive("library.classes"));
  }

  async load(program: Compiled): Promise<null> {
    installProgram(program.classes);
    this.#program = program;
    return null;
  }

  run(input: string, limits: RunLimits): Run {
    const program = this.#program as Compiled;
    return (program.isRecorded ? record : execute)(program, input, limits);
  }

  /** A program shares the JVM's own JavaScript objects, so no other comes after it. */
  isWorthKeeping(): boolean {
    return this.#program === undefined;
  }
}

serve(new JavaRunner());
