// The worker that holds core/check: it makes the tests and judges the runs.

import { TextReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js/lib/zip-core-custom.js";
import createModule, {
  type CheckJob,
  type HostConfig,
  type MainModule,
  type Round,
} from "../../build/wasm/checker.mjs";
import type {
  CheckResult,
  Exercise,
  RecordedRun,
  Run,
  RunLimits,
  SourceFix,
  Translated,
} from "./protocol.ts";
import { serve } from "./worker.ts";

function translated<Value>(say: (language: keyof Translated<Value>) => Value): Translated<Value> {
  return { en: say("en"), ko: say("ko") };
}

/** What the job wants run next, and how far it has got. */
export interface Request extends Round {
  limits: RunLimits;
  progress: Translated<string>;
  share: number | null;
}

export class CheckerWorker {
  #module!: MainModule;
  #job!: CheckJob;

  async start(): Promise<void> {
    const wasmBinary = await (await fetch("checker.wasm")).arrayBuffer();
    this.#module = await createModule({ wasmBinary });
  }

  judgeFlags(language: string): string[] {
    return this.#module.judgeFlags(language);
  }

  checkOnTests(
    { problem, variant }: Exercise,
    config: HostConfig,
    base: string,
    isForMark: boolean,
  ): Request {
    this.#job = this.#module.checkOnTests(problem, variant, config, base, isForMark);
    return this.#request();
  }

  checkOnInput(fragment: string, config: HostConfig): Request {
    this.#job = this.#module.checkOnInput(fragment, config);
    return this.#request();
  }

  take(runs: Run[]): Request {
    this.#job.take(runs);
    return this.#request();
  }

  failedBuild(run: Run): Translated<CheckResult> {
    this.#job.takeFailedBuild(run);
    return this.result();
  }

  note(fixes: SourceFix[]): void {
    for (const fix of fixes) this.#job.note(fix);
  }

  result(): Translated<CheckResult> {
    return translated((language) => this.#job.result(language));
  }

  record(source: string): Request {
    this.#job.record(source);
    return this.#request();
  }

  recorded(): RecordedRun | null {
    return this.#job.recorded();
  }

  async zippedSuite({ problem, variant }: Exercise): Promise<Uint8Array<ArrayBuffer>> {
    const files = new Map<string, string>();
    this.#module.listTests(problem, variant, (name, contents) => files.set(name, contents));
    const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
    for (const [name, contents] of files) await zip.add(name, new TextReader(contents));
    return zip.close();
  }

  #request(): Request {
    const job = this.#job;
    return {
      ...job.round(),
      limits: job.runLimits(),
      progress: translated((language) => job.progress(language)),
      share: job.shareDone(),
    };
  }
}

serve(new CheckerWorker());
