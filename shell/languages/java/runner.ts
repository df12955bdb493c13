// The worker that runs Java.
import type { Invocation, Run, RunLimits, Runner } from "../../sandbox/protocol.ts";
import { serveRunner } from "../../sandbox/worker.ts";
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

  run(input: string, limits: RunLimits, invocation?: Invocation): Run {
    const program = this.#program as Compiled;
    return program.sites
      ? record(program, input, limits)
      : execute(program, input, limits, { invocation });
  }

  /** A program shares the JVM's own JavaScript objects, so no other comes after it. */
  isWorthKeeping(): boolean {
    return this.#program === undefined;
  }
}

serveRunner(new JavaRunner());
