// The worker that holds core/check: it makes the tests and judges the runs.

import { TextReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js/lib/zip-core-custom.js";
import createModule, {
  type Job,
  type MainModule,
  type Round,
  type Terms,
} from "../../build/wasm/referee.mjs";
import type { Alteration, Evidence, Exercise, Finding, Run, Translated } from "./protocol.ts";
import { serve } from "./worker.ts";

function translated<Value>(say: (language: keyof Translated<Value>) => Value): Translated<Value> {
  return { en: say("en"), ko: say("ko") };
}

/** What the job wants run next, and how far it has got. */
export interface Request extends Round {
  megabytes: number;
  progress: Translated<string>;
  share: number | null;
}

export class CheckerWorker {
  #module!: MainModule;
  #job!: Job;

  async start(): Promise<void> {
    const wasmBinary = await (await fetch("referee.wasm")).arrayBuffer();
    this.#module = await createModule({ wasmBinary });
  }

  examine({ problem, variant }: Exercise, terms: Terms, base: string, isForMark: boolean): Request {
    this.#job = this.#module.examine(problem, variant, terms, base, isForMark);
    return this.#request();
  }

  runOnce(fragment: string, terms: Terms): Request {
    this.#job = this.#module.runOnce(fragment, terms);
    return this.#request();
  }

  take(runs: Run[], seconds: number): Request {
    this.#job.take(runs, seconds);
    return this.#request();
  }

  failedBuild(run: Run): Translated<Finding> {
    this.#job.takeFailedBuild(run);
    return this.finding();
  }

  note(alterations: Alteration[]): void {
    for (const alteration of alterations) this.#job.note(alteration);
  }

  finding(): Translated<Finding> {
    return translated((language) => this.#job.finding(language));
  }

  record(source: string): Request {
    this.#job.record(source);
    return this.#request();
  }

  evidence(): Evidence | null {
    return this.#job.evidence();
  }

  async zippedSuite({ problem, variant }: Exercise): Promise<Uint8Array<ArrayBuffer>> {
    const files = new Map<string, string>();
    this.#module.listSuite(problem, variant, (name, contents) => files.set(name, contents));
    const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
    for (const [name, contents] of files) await zip.add(name, new TextReader(contents));
    return zip.close();
  }

  #request(): Request {
    const job = this.#job;
    return {
      ...job.round(),
      megabytes: job.megabytes(),
      progress: translated((language) => job.progress(language)),
      share: job.shareDone(),
    };
  }
}

serve(new CheckerWorker());
