// What goes into the compiler, and what the compiler and the runner agree on about its output.
import type { SourceFix } from "../../sandbox/protocol.ts";
import type { Shape } from "./recording/shapes.ts";

export type Dialect = "c" | "cpp";

/** A checked build has the sanitizers. A recorded build has them and the probes. */
export type Mode = "plain" | "checked" | "recorded";

/** A source with all that it takes to build it here. Its lines are the student's. */
export interface Plan {
  dialect: Dialect;
  /** The judge's. */
  flags: string[];
  source: string;
  /** All of bits/stdc++.h, and not only the part that nearly every solution keeps to. */
  allHeaders: boolean;
  suppliesGets: boolean;
  /** The C library's names that make way for the program's own, with their headers. */
  hidden: { name: string; header: string }[];
  /** Names that Clang knows as functions without any header, where GCC only warns. */
  notBuiltIn: string[];
  fixes: SourceFix[];
}

/** A place in the student's own code. */
export interface Site {
  line: number;
  /** The function that is called there, if one is. */
  callee?: string;
}

/** What the numbers in the probes stand for. Places are offsets into the source. */
export interface Probes {
  sites: { line: number; place: number; function?: string }[];
  /** A global has no scope. */
  variables: { name: string; shape?: Shape; scope?: [from: number, to: number] }[];
}

export interface Binary {
  wasm: Uint8Array<ArrayBuffer>;
  plan: Plan;
  /** The source has a catch, so an exception is not known to be a crash. */
  catches: boolean;
  /** The places that a checked build can report. It keeps the current one's index in a global. */
  sites: Site[];
  /** Only a recorded build has them. */
  probes?: Probes;
}

/** The stack comes first in memory, so that an overflow traps and overwrites nothing. */
export const STACK_SIZE = 2 ** 28;

/** The most memory besides the stack. No problem allows more. */
export const MOST_MEMORY = 2 ** 30;

/** The prebuilt part of the C++ library calls this where it would throw. */
export const LIBRARY_ABORT = "_ZNSt3__222__libcpp_verbose_abortEPKcz";

/** The runner supplies these in place of the libraries. */
export const IMPORTS = [
  "__wrap_sbrk",
  "__cxa_allocate_exception",
  "__cxa_throw",
  "__cxa_rethrow",
  `__wrap_${LIBRARY_ABORT}`,
  "system",
  "__nimbell_misuse",
  "__ubsan_handle_out_of_bounds_abort",
  "__ubsan_handle_divrem_overflow_abort",
  "__ubsan_handle_type_mismatch_v1_abort",
  "__ubsan_handle_missing_return",
] as const;

/** The function of WASI that a program calls now and then, however it loops. */
export const POLL = "sched_yield";

/** The global in which a checked build keeps its current site. */
export const SITE = "site";
