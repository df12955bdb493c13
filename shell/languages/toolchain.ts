// One language in the page. Each folder beside this file has one, and list.ts names them.
// A toolchain's page side touches no DOM: what it needs of the page, it is handed.
import type { Remote } from "comlink";
import type { MainModule } from "../../build/wasm/my_code.mjs";
import type { BuildCache, Run, SourceFix, TextFile, Tool } from "../sandbox/protocol.ts";

/** The key of one of My code's messages. */
type Phrase = keyof ReturnType<MainModule["phrasesIn"]>;

/** A tool's worker, which the borrower has to itself until it gives it back. */
interface Loan<Service> {
  sandbox: { call<Result>(work: (service: Remote<Service>) => Promise<Result>): Promise<Result> };
  giveBack(): void;
}

/** What the page offers to a build. */
export interface BuildContext {
  /** Takes an idle worker, or starts a new one and makes `start` its first call. */
  borrow<Service>(
    tool: Tool,
    signal: AbortSignal,
    start: (service: Remote<Service>) => Promise<unknown>,
  ): Promise<Loan<Service>>;
  buildCacheOf(tool: Tool, kind: "headers" | "programs"): BuildCache;
  /** The judge's, for this language's compiler or JVM. */
  flags: string[];
  signal: AbortSignal;
}

/** The other builds of a program that core/check/job.hpp may ask for. */
export type BuildKind = "altered" | "checked" | "recorded" | "recordedWithChecks";

export interface Built {
  /** What the runner is given. */
  loadable: unknown;
  fixes: SourceFix[];
  /**
   * Gives nothing where the language or this program has no such build. A source that is not empty
   * takes the program's place.
   */
  rebuild?(kind: BuildKind, altered: string): Promise<unknown>;
}

/** One of a problem's own programs. */
export interface JurySource {
  source: string;
  headers: TextFile[];
  /** It changes with either. */
  key: string;
}

export interface Runtime {
  /** The tool that runs programs. Its worker offers a Runner. */
  runner: Tool;
  /** The tools that a build needs, such as a compiler. */
  builders: Tool[];
  /**
   * Gives the compiler's failed run if there are errors, whose log names the toolchain's `file`.
   */
  build(source: string, context: BuildContext): Promise<Built | Run>;
  /** Where that takes more than `build`, or is worth keeping for a later visit. */
  buildForJury?(program: JurySource, context: BuildContext): Promise<Built | Run>;
  /** Builds a small program, since a compiler's first build is its slowest. */
  warmUp?(context: BuildContext): Promise<unknown>;
  /** Begins the plain and the checked build, so that `build` and `rebuild` find them made. */
  prebuild?(source: string, checkedSource: string, context: BuildContext): Promise<unknown>;
  /** What no one build should wait for, but makes those of later versions of this source quicker. */
  precompile?(source: string, context: BuildContext): Promise<unknown>;

  /** Its runner is slow to start and quick to change programs, so a job's programs take turns. */
  sharesRunner?: true;

  /** How it differs from the judge, and what to add to a compile error. */
  differences: Phrase;
  compileAdvice?: Phrase;
}

export interface Toolchain {
  /** Null stands for "another language". */
  title: string | null;
  /** A file name by which the command knows the language. */
  file: string | null;
  /** Missing where only the command runs the language. */
  runtime?: Runtime;
}
