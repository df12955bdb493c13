// The program that a job checks, and the builds of it that the job asks for.
import type { BuildContext, Built, Runtime } from "../../languages/toolchain.ts";
import type { Request } from "../../sandbox/checker-worker.ts";
import type { Run, SourceFix } from "../../sandbox/protocol.ts";
import type { Runners } from "../../sandbox/runners.ts";

export class Program {
  readonly #runtime: Runtime;
  readonly #runners: Runners;
  readonly #context: BuildContext;
  #built: Built | undefined;
  /** By a round's build and source. Each is nothing if there is no such build. */
  readonly #loadables = new Map<string, Promise<unknown>>();
  /** The builds that go on beside the runs. */
  readonly #ahead: (Promise<unknown> | undefined)[];

  constructor(runtime: Runtime, runners: Runners, context: BuildContext, begun?: Promise<unknown>) {
    this.#runtime = runtime;
    this.#runners = runners;
    this.#context = context;
    this.#ahead = [begun];
  }

  get fixes(): SourceFix[] {
    return this.#built?.fixes ?? [];
  }

  /**
   * Gives the compiler's failed run, if there is one. The checked build may outlast the job unless
   * that is `cancelled`, since stopping it would cost a warm compiler.
   */
  async build(
    source: string,
    checkedSource: string,
    cancelled = new AbortController().signal,
  ): Promise<Run | null> {
    const building = this.#runtime.build(source, this.#context);
    const context = { ...this.#context, signal: cancelled };
    this.#ahead.push(
      Promise.allSettled([this.#runtime.prebuild?.(source, checkedSource, context)]),
    );
    const [made] = await Promise.all([building, this.#runners.open()]);
    if (!("loadable" in made)) return made;
    this.#built = made;
    return this.#runners.load(made.loadable);
  }

  /** Begins a build that a later round will ask for. */
  expect(build: Request["build"]): void {
    this.#ahead.push(Promise.allSettled([this.#loadableFor(build, "")]));
  }

  /** No runs if there is no such build. */
  async run(request: Request): Promise<Run[]> {
    const loadable = await this.#loadableFor(request.build, request.source);
    const runs = loadable === undefined ? [] : await this.#runners.runAll(loadable, request);
    // A late run is tried again alone, and then no compiler may be at work.
    if (runs.some(({ end }) => end === "timedOut")) await Promise.all(this.#ahead);
    return runs;
  }

  #loadableFor(build: Request["build"], source: string): Promise<unknown> {
    const key = `${build} ${source}`;
    const loadable = this.#loadables.get(key) ?? this.#make(build, source);
    this.#loadables.set(key, loadable);
    return loadable;
  }

  async #make(build: Request["build"], source: string): Promise<unknown> {
    if (build === "plain") return this.#built?.loadable;
    // Here the plain build gives samples, or else the checked one.
    if (build === "profiled" || build === "jury") return undefined;
    if (build !== "textbook") return this.#built?.rebuild?.(build, source);
    const textbook = await this.#runtime.build(source, this.#context);
    return "loadable" in textbook ? textbook.loadable : undefined;
  }
}
