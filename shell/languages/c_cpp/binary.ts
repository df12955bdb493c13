// What goes into the compiler, and what the compiler and the runner agree on about its output.
import type { SourceFix, TextFile } from "../../sandbox/protocol.ts";
import type { Shape } from "./recording/shapes.ts";

export type Dialect = "c" | "cpp";

/** A checked build has the sanitizers, and a recorded one the probes. */
export type Mode = "plain" | "checked" | "recorded" | "recordedWithChecks";

/** A source with all that it takes to build it here. Its lines are the student's. */
export interface Plan {
  dialect: Dialect;
  /** The judge's. */
  flags: string[];
  source: string;
  /** Beside the source. Only a problem's own program has any. */
  included: TextFile[];
  /** All of bits/stdc++.h, and not only the part that nearly every solution keeps to. */
  allHeaders: boolean;
  /** What fixes.ts has added to the compiler's flags. */
  fixingFlags: string[];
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
  outline: string;
  /** By the numbers of its sites. */
  places: number[];
  /** A global has no scope. */
  variables: { name: string; shape?: Shape; scope?: [from: number, to: number] }[];
}

export interface Executable {
  wasm: Uint8Array<ArrayBuffer>;
  /** The places that a checked build can report. It keeps the current one's index in a global. */
  sites: Site[];
  /** Only a recorded build has them. */
  probes?: Probes;
}

export interface Binary extends Executable {
  plan: Plan;
}

/** The stack comes first in memory, so that an overflow traps and overwrites nothing. */
export const STACK_SIZE = 2 ** 28;

/** The most memory besides the stack. No problem allows more. */
export const MOST_MEMORY = 2 ** 30;

/** The import that a program calls now and then, however it loops. */
export const POLL = "poll";

/** The globals in which a checked build keeps its current site, and that of its latest throw. */
export const [SITE, THROWN_AT] = ["site", "thrownAt"];

/** Each is far more than the frames that fit on a browser's stack. */
const AREA = 2 ** 20;

/** The names and addresses by which wasm/recursion.ts and deep-calls.ts work together. */
export const FRAMES = {
  /** The function that finishes the calls in `toResume`, until they run out or others are saved. */
  resume: "resume",
  /** The globals with the addresses of the next frame to be resumed, and of their end. */
  next: "nextFrame",
  end: "endOfFrames",
  /** The global with the address after the last frame in `saved`. It is 0 while there is none. */
  savedUpTo: "savedUpTo",
  /** The global that counts the calls which wait in frames. */
  count: "frameCount",

  /** These three lie at the top of the stack, which starts below them. */
  saved: STACK_SIZE - AREA,
  toResume: STACK_SIZE - 2 * AREA,
  /** What the latest resumed call has returned. */
  result: STACK_SIZE - 2 * AREA - 16,
};
