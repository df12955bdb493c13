// The worker that holds core/check: it makes the tests and judges the runs.

import createModule, {
  type CheckJob,
  type HostConfig,
  type MainModule,
  type OpenPackage,
  type Round,
} from "../../build/wasm/checker.mjs";
import { type Contents, contentsOf, Listing, openPackage, type Refusal } from "./folders.ts";
import {
  type Bytes,
  type CheckResult,
  type Exercise,
  type Folder,
  type FolderFile,
  type RecordedRun,
  type Run,
  type RunLimits,
  type SourceFix,
  type Translated,
  translated,
} from "./protocol.ts";
import { serve } from "./worker.ts";
import { zipOf } from "./zip.ts";

/** What the job wants run next, and how far it has got. */
export interface Request extends Round {
  limits: RunLimits;
  progress: Translated<string>;
  share: number | null;
  /** The result is then worth showing already. */
  hasFirstFailure: boolean;
}

export class CheckerWorker {
  #module!: MainModule;
  #job: CheckJob | undefined;
  #package: OpenPackage | undefined;
  /** Of the tests that the package has made, or null for the public ones. */
  #seed: number | null | undefined;

  async start(): Promise<void> {
    const wasmBinary = await (await fetch("checker.wasm")).arrayBuffer();
    this.#module = await createModule({ wasmBinary });
  }

  judgeFlags(language: string): string[] {
    return this.#module.judgeFlags(language);
  }

  firstCheckedSource(language: string, source: string): string {
    return this.#module.firstCheckedSource(language, source);
  }

  /** Makes them ahead of a check. */
  prepareTests({ problem, variant }: Exercise): void {
    this.#module.prepareTests(problem, variant);
  }

  /** Null if they may be something else than a problem, and `onlyIfSure` holds. */
  async read(
    brought: { path: string; file: Blob | null }[],
    onlyIfSure: boolean,
  ): Promise<Folder | Refusal | null> {
    const listing = await Listing.of(this.#module, brought);
    if ("refusal" in listing) return onlyIfSure ? null : listing;
    return onlyIfSure && !listing.isProblem ? null : listing.read();
  }

  /** It then holds that problem, and no other. */
  async open(
    folder: Folder,
    testlib: () => Promise<Uint8Array | null>,
  ): Promise<Contents | Refusal> {
    const open = await openPackage(this.#module, folder, testlib);
    if ("refusal" in open) return open;
    this.#job?.delete();
    this.#job = undefined;
    this.#package?.delete();
    this.#package = open;
    this.#seed = undefined;
    return contentsOf(open);
  }

  /** A package makes its tests only once, so another seed needs it opened anew. */
  holds(digest: string, seed: number | null): boolean {
    return this.#package?.digest() === digest && [undefined, seed].includes(this.#seed);
  }

  /** Here and below, an exercise of null stands for the folder that it holds. */
  checkOnTests(
    exercise: Exercise | null,
    config: HostConfig,
    base: string,
    markSeed: number | null,
  ): Request {
    if (!exercise) this.#seed = markSeed;
    return this.#begin(() =>
      exercise
        ? this.#module.checkOnTests(exercise.problem, exercise.variant, config, base, markSeed)
        : this.#module.checkOnPackage(this.#held, config, markSeed),
    );
  }

  checkOnInput(exercise: Exercise | null, input: string, config: HostConfig): Request {
    return this.#begin(() =>
      exercise
        ? this.#module.checkOnInput(input, config)
        : this.#module.checkOnPackageInput(this.#held, input, config),
    );
  }

  makeTests(): Request {
    this.#seed = null;
    return this.#begin(() => this.#module.makePackageTests(this.#held));
  }

  /** A lone run is the compiler's, for a program of the problem's own that does not build. */
  take(runs: Run[] | Run): Request {
    if (Array.isArray(runs)) this.#current.take(runs);
    else this.#current.takeFailedJuryBuild(runs);
    return this.#request();
  }

  failedBuild(run: Run): Translated<CheckResult> {
    this.#current.takeFailedBuild(run);
    return this.result();
  }

  note(fixes: SourceFix[]): void {
    for (const fix of fixes) this.#current.note(fix);
  }

  result(): Translated<CheckResult> {
    return translated((language) => this.#current.result(language));
  }

  record(): Request {
    this.#current.record();
    return this.#request();
  }

  recorded(): RecordedRun | null {
    return this.#current.recorded();
  }

  zippedSuite(exercise: Exercise | null): Promise<Bytes> {
    const files: FolderFile[] = [];
    const add = (path: string, text: string) =>
      files.push({ path, bytes: new TextEncoder().encode(text), isLink: false });
    if (exercise) this.#module.listTests(exercise.problem, exercise.variant, add);
    else this.#module.listPackageTests(this.#held, add);
    return zipOf(files);
  }

  zip(files: FolderFile[]): Promise<Bytes> {
    return zipOf(files);
  }

  get #held(): OpenPackage {
    if (!this.#package) throw new Error("No problem is open");
    return this.#package;
  }

  get #current(): CheckJob {
    if (!this.#job) throw new Error("No job has begun");
    return this.#job;
  }

  #begin(start: () => CheckJob): Request {
    this.#job?.delete();
    this.#job = start();
    return this.#request();
  }

  #request(): Request {
    const job = this.#current;
    return {
      ...job.round(),
      limits: job.runLimits(),
      progress: translated((language) => job.progress(language)),
      share: job.shareDone(),
      hasFirstFailure: job.hasFirstFailure(),
    };
  }
}

serve(new CheckerWorker());
