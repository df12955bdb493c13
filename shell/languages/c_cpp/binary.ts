// What goes into the compiler's worker, and what comes out of it for the runner's.
import type { Alteration } from "../../sandbox/protocol.ts";
import type { Probes } from "./recording/probes.ts";

export type Dialect = "c" | "cpp";

/** The last is checked too. */
export type Mode = "plain" | "checked" | "recorded";

/** A source with all that it takes to build it here. Its lines are the student's. */
export interface Plan {
  dialect: Dialect;
  source: string;
  /** All of bits/stdc++.h, and not only the part that nearly every solution keeps to. */
  allHeaders: boolean;
  suppliesGets: boolean;
  /** The C library's names that make way for the program's own, with their headers. */
  hidden: { name: string; header: string }[];
  /** Names that Clang knows as functions without any header, where GCC only warns. */
  notBuiltIn: string[];
  alterations: Alteration[];
}

/** A place in the student's own code. */
export interface Site {
  line: number;
  /** The function that is called there, if one is. */
  callee?: string;
}

export interface Binary {
  wasm: Uint8Array<ArrayBuffer>;
  plan: Plan;
  /** The source has a catch, so an exception is not known to be a crash. */
  catches: boolean;
  /** Only a checked build has any. It keeps the index of the latest in a global. */
  sites: Site[];
  /** Only a recorded build has them. */
  probes?: Probes;
}
