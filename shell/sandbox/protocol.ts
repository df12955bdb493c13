// What the page and the sandboxed workers say to each other.
import type { Run } from "../../build/wasm/referee.mjs";

export type { Finding, Run } from "../../build/wasm/referee.mjs";
export type Obstacle = Run["obstacle"];

/** A worker and the files that it needs, which the site serves on demand. */
export interface Tool {
  name: string;
  /** From shell/. */
  worker: string;
  /** From the project's root. */
  files: string[];
}

export const REFEREE: Tool = {
  name: "referee",
  worker: "sandbox/referee.ts",
  files: ["build/wasm/referee.wasm"],
};

/** A tool's files by name, each gzipped. The one that the sandbox starts is worker.js. */
export type Files = Record<string, Blob>;

export function ended(end: Run["end"], log = "", obstacle: Obstacle = "none"): Run {
  return { end, output: "", log, seconds: 0, obstacle };
}

export interface Runner<Program> {
  /** Gives the failure, if the program cannot even be loaded. */
  load(program: Program): Promise<Run | null>;
  /** Every run starts from fresh state. Only the page can stop one that never ends. */
  run(input: string): Promise<Run>;
}

/** The page's language may change while a result is on show. */
export interface Translated<Value> {
  en: Value;
  ko: Value;
}
