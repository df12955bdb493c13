// One language in the page. Each folder beside this file has one, and list.ts names them.
// A toolchain's page side touches no DOM: what it needs of the page, it is handed.
import type { Borrow } from "../page/check/spares.ts";
import type { CodePhrase } from "../page/check/words.ts";
import type { Alteration, Products, Run, Tool } from "../sandbox/protocol.ts";

export interface Workshop {
  borrow: Borrow;
  productsOf(tool: Tool): Products;
  signal: AbortSignal;
}

/** The other builds of a program that core/check/job.hpp may ask for. */
export type Variant = "wideLong" | "checked" | "recorded";

export interface Built {
  /** What the runner is given. */
  loadable: unknown;
  alterations: Alteration[];
  /** Nothing where the language or this program has no such build. */
  rebuild?(variant: Variant): Promise<unknown>;
}

export interface Runtime {
  /** Its worker serves a Runner. */
  runner: Tool;
  /** The others that must be downloaded first. */
  builders: Tool[];
  /** Gives the compiler's own run if it fails. Its logs call the source by the toolchain's `file`. */
  build(source: string, workshop: Workshop): Promise<Built | Run>;
  /** Takes the builders through a build like this source's, since their first is the slowest. */
  rehearse?(source: string, workshop: Workshop): Promise<unknown>;

  /** Its programs have the variant "recorded". */
  records: boolean;

  /** How it differs from the judge, and what to add to a compile error. */
  differences: CodePhrase;
  compileAdvice?: CodePhrase;
}

export interface Toolchain {
  /** Null stands for "another language". */
  title: string | null;
  /** A name under which the command takes a file of it. */
  file: string | null;
  /** Missing where only the command runs the language. */
  runtime?: Runtime;
}
