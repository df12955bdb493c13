// What the page and the sandboxed workers say to each other.
import type { Run } from "../../build/wasm/referee.mjs";

export type { Alteration, Evidence, Finding, Mark, Run } from "../../build/wasm/referee.mjs";
export type Obstacle = Run["obstacle"];

/** What a program is checked against. The variant is empty for the judge's own rules. */
export interface Exercise {
  problem: string;
  variant: string;
}

/** A worker and the files that it needs, which the site serves on demand. */
export interface Tool {
  name: string;
  /** From shell/. */
  worker: string;
  /** From the project's root. */
  files: string[];
  /** Further files, by their names, each bundled from an entry in shell/. */
  scripts?: Record<string, string>;
  /** It turns text into code, which the page's own policy forbids. */
  evaluates?: true;
}

export const CHECKER_WORKER: Tool = {
  name: "checker",
  worker: "sandbox/checker-worker.ts",
  files: ["build/wasm/referee.wasm"],
};

/** A tool's files by name, each gzipped. The one that the sandbox starts is worker.js. */
export type Files = Record<string, Blob>;

const TYPES: Record<string, string> = { js: "text/javascript", wasm: "application/wasm" };

/** A file as a server would send it. Reading it fails if gzip's checksum is wrong. */
export function unpacked(files: Files, name: string): Response {
  const file = files[name];
  if (!file) throw new TypeError(`The sandbox has no network, and no file ${name}`);
  const type = TYPES[name.split(".").at(-1) ?? ""] ?? "application/octet-stream";
  return new Response(file.stream().pipeThrough(new DecompressionStream("gzip")), {
    headers: { "content-type": type },
  });
}

/** A worker asks its frame for another worker. Any message on the port beside it ends that one. */
export interface WorkerRequest<Task> {
  script: Blob;
  task: Task;
}

export type WorkerEvent<Message> = { message: Message } | { error: string };

/** The page's storage, as far as a tool may use it. It may keep nothing. */
export interface BuildCache {
  get(key: string): Promise<Blob | null | undefined>;
  put(key: string, output: Blob): Promise<unknown>;
}

export function ended(end: Run["end"], log = "", obstacle: Obstacle = "none"): Run {
  return { end, output: "", log, seconds: 0, obstacle };
}

export interface Limits {
  seconds: number;
  megabytes: number;
}

/**
 * Filling memory can take longer than the time limit. A late run that has taken this share of what
 * it may gets a little longer, only to show which of the two limits is its real trouble.
 */
export const MEMORY_GRACE = { share: 0.25, seconds: 4 };

export interface Runner<Program> {
  start(): Promise<void>;
  /** It takes the place of the one before. Gives the failure, if it cannot even be loaded. */
  load(program: Program): Promise<Run | null>;
  /** Every run starts from fresh state. The page stops one that the runner itself cannot. */
  run(input: string, limits: Limits): Run | Promise<Run>;
  /** Whether it is slow to start, and holds little enough to be kept for the next job. */
  isWorthKeeping(): boolean;
}

/** The page's language may change while a result is on show. */
export interface Translated<Value> {
  en: Value;
  ko: Value;
}
