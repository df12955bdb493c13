// The worker that compiles Java.
import type { Run } from "../../sandbox/protocol.ts";
import { serve } from "../../sandbox/worker.ts";
import { fetchArchive } from "./archive.ts";
import { type Compiled, Javac } from "./javac.ts";
import { withSitesApart } from "./sites.ts";

export class Compiler {
  #javac!: Javac;

  async start(): Promise<void> {
    this.#javac = new Javac({
      library: await fetchArchive("library.classes"),
      compiler: await fetchArchive("compiler.classes"),
      base: await fetchArchive("base.classes"),
      modules: await fetchArchive("modules.classes"),
      older: await fetchArchive("older.classes"),
    });
  }

  compile(source: string): Compiled | Run {
    return this.#javac.compile(source);
  }

  compileForRecording(plain: string): Compiled | Run {
    const { source, sites } = withSitesApart(plain);
    const made = this.#javac.compile(source);
    return "classes" in made ? { ...made, sites } : made;
  }
}

serve(new Compiler());
