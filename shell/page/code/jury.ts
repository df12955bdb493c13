// Builds and runs a problem's own programs.
import { type Language, TOOLCHAINS } from "../../languages/list.ts";
import type { Built, Runtime } from "../../languages/toolchain.ts";
import type { Request } from "../../sandbox/checker-worker.ts";
import type { Run, Tool } from "../../sandbox/protocol.ts";
import { Runners, runnerCount } from "../../sandbox/runners.ts";
import { whenAborted } from "../../sandbox/signals.ts";
import { buildCacheOf, fetchTools, toolsFor } from "../../sandbox/tools.ts";
import { borrow } from "../../sandbox/worker-pool.ts";
import { type OpenFolder, withChecker } from "../problems/reading.ts";

function programOf({ programs }: OpenFolder, index: number) {
  const program = programs[index];
  const runtime = program && TOOLCHAINS[program.language as Language].runtime;
  if (!runtime) throw new RangeError(`The problem has no program ${index}`);
  return { ...program, runtime };
}

export function toolsOfJury(open: OpenFolder): Tool[] {
  return open.programsToBuild.flatMap((index) => toolsFor(programOf(open, index).runtime));
}

/** The builds of one problem, one after another. They go on whatever becomes of a job. */
class Builds {
  readonly open: OpenFolder;
  readonly life = new AbortController();
  readonly #made = new Map<number, Promise<Built | Run>>();
  #lastInLine: Promise<unknown> = Promise.resolve();

  constructor(open: OpenFolder) {
    this.open = open;
  }

  of(index: number): Promise<Built | Run> {
    const known = this.#made.get(index);
    if (known) return known;
    const made = this.#lastInLine.then(() => this.#build(index));
    this.#made.set(index, made);
    // A download that has failed is tried again.
    this.#lastInLine = made.catch(() => this.#made.delete(index));
    return made;
  }

  async #build(index: number): Promise<Built | Run> {
    const { signal } = this.life;
    const { runtime, language, source, headers } = programOf(this.open, index);
    await fetchTools(toolsFor(runtime), signal, () => {});
    const flags = await withChecker(async (checker) => checker.judgeFlags(language));
    const context = { borrow, buildCacheOf, flags, signal };
    const key = `${this.open.digest} ${index} ${headers.map(({ contents }) => contents.length)}`;
    return (
      runtime.buildForJury?.({ source, headers, key }, context) ?? runtime.build(source, context)
    );
  }
}

let latest: Builds | undefined;

function buildsOf(open: OpenFolder): Builds {
  if (latest?.open.digest === open.digest) return latest;
  latest?.life.abort();
  latest = new Builds(open);
  return latest;
}

/** Builds those that a check will need, and runs none. Whatever goes wrong, the check says. */
export function startBuilding(open: OpenFolder): void {
  for (const index of open.programsToBuild) void buildsOf(open).of(index);
}

/** For one job. */
export class JuryHost {
  readonly #builds: Builds;
  readonly #signal: AbortSignal;
  readonly #runners = new Map<number | Runtime, Runners>();
  readonly #loaded = new Set<number>();

  constructor(open: OpenFolder, signal: AbortSignal) {
    this.#builds = buildsOf(open);
    this.#signal = signal;
  }

  /** The checked program's, for those in its language that can take turns with it. */
  share(runtime: Runtime, runners: Runners): void {
    if (runtime.sharesRunner) this.#runners.set(runtime, runners);
  }

  /** A compiler at work would make a program look slow. */
  async finishBuilding(): Promise<void> {
    await Promise.all(this.#builds.open.programsToBuild.map((index) => this.#built(index)));
  }

  /** Gives the compiler's failed run if the program does not build. */
  async run(request: Request): Promise<Run[] | Run> {
    const { program } = request;
    const built = await this.#built(program);
    if (!("loadable" in built)) return built;
    const { runtime } = programOf(this.#builds.open, program);
    const key = runtime.sharesRunner ? runtime : program;
    const runners =
      this.#runners.get(key) ?? new Runners(runtime.runner, runnerCount(), this.#signal);
    this.#runners.set(key, runners);
    const failure = this.#loaded.has(program) ? null : await runners.load(built.loadable);
    if (failure) return failure;
    this.#loaded.add(program);
    return runners.runAll(built.loadable, request);
  }

  async giveBack(): Promise<void> {
    for (const runners of this.#runners.values()) await runners.giveBack();
  }

  #built(index: number): Promise<Built | Run> {
    const settled = new AbortController();
    return new Promise<Built | Run>((resolve, reject) => {
      whenAborted(this.#signal, reject, settled.signal);
      this.#builds.of(index).then(resolve, reject);
    }).finally(() => settled.abort());
  }
}
