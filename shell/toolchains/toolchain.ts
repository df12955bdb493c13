// One language in the page. Each folder beside this file has one, and list.ts names them.
// A toolchain's page side touches no DOM: what it needs of the page, it is handed.
import type { Terms } from "../../build/wasm/referee.mjs";
import type { Sandbox } from "../page/check/sandbox.ts";
import type { Phrase } from "../page/wasm.ts";
import type { Run, Tool } from "../sandbox/protocol.ts";

/** Where several languages show in a text, the most telling sign wins. */
export const TELLING = { beyondDoubt: 4, clearly: 3, probably: 2, faintly: 1 } as const;

export interface Sign {
  pattern: RegExp;
  weight: (typeof TELLING)[keyof typeof TELLING];
}

/** A line of the user's source that an error points to. */
export interface Mark {
  line: number;
  message: string;
}

export interface Workshop {
  openSandbox: typeof Sandbox.open;
  signal: AbortSignal;
}

/** What the runner is given to load, or the compiler's own run. */
export type Build = { loadable: unknown } | { failure: Run };

export interface Runtime {
  /** Its worker serves a Runner. */
  runner: Tool;
  /** The others that must be downloaded first. */
  builders: Tool[];
  build(source: string, workshop: Workshop): Promise<Build>;

  /** What core/check needs to know to judge this program's runs. */
  terms(source: string): Omit<Terms, "lanes">;
  /** The source, changed to get around the obstacle that the terms call avoidable. */
  workaround?(source: string): string;

  marksIn(log: string): Mark[];
  /** How it differs from the judge, and what to add to a compile error. */
  differences: Phrase;
  compileAdvice?: Phrase;
}

export interface Toolchain {
  /** Null stands for "another language". */
  title: string | null;
  /** A name under which the command takes a file of it. */
  file: string | null;
  signs: Sign[];
  /** Missing where only the command runs the language. */
  runtime?: Runtime;
}
