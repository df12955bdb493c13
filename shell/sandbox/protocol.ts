// What the page and the sandboxed workers say to each other.
import type { Cause, Invocation, Run, RunLimits } from "../../build/wasm/checker.mjs";

export type {
  CheckResult,
  Invocation,
  Mark,
  RecordedRun,
  Round,
  Run,
  RunLimits,
  SourceFix,
  TextFile,
} from "../../build/wasm/checker.mjs";
export type HostLimit = Run["hostLimit"];

/** What a program is checked against. The variant is empty for the judge's own rules. */
export interface Exercise {
  problem: string;
  variant: string;
}

export type Bytes = Uint8Array<ArrayBuffer>;

/** The bytes of a link are its target. */
export interface FolderFile {
  path: string;
  bytes: Bytes;
  isLink: boolean;
}

/** A problem's files. The name is that of their zip, if they came in one. */
export interface Folder {
  name: string;
  files: FolderFile[];
}

/** For telling exercises apart, as in a map. */
export function exerciseKey({ problem, variant }: Exercise): string {
  return `${problem} ${variant}`;
}

/** A worker and the files that it needs, which the site serves on demand. */
export interface Tool {
  name: string;
  /** The path of its script, from shell/. */
  worker: string;
  /** Paths from the project's root. */
  files: string[];
  /** Further files, by their names, each bundled from an entry in shell/. */
  scripts?: Record<string, string>;
  /** It turns text into code, which the page's own policy forbids. */
  evaluates?: true;
}

export const CHECKER_WORKER: Tool = {
  name: "checker",
  worker: "sandbox/checker-worker.ts",
  files: ["build/wasm/checker.wasm"],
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

/**
 * A worker's request that its frame start a child worker. It comes with a port, which carries the
 * child's events. Any message sent to that port ends the child.
 */
export interface WorkerRequest<Task> {
  script: Blob;
  task: Task;
}

export type WorkerEvent<Message> = { message: Message } | { error: string };

/**
 * Where a tool may keep what it has built, for a later visit. An entry may be dropped at any time.
 */
export interface BuildCache {
  get(key: string): Promise<Blob | null | undefined>;
  put(key: string, output: Blob): Promise<unknown>;
}

export function ended(end: Run["end"], known: Partial<Run> = {}): Run {
  const cause: Cause = { kind: "unknown", subject: "", detail: "" };
  return {
    end,
    output: "",
    log: "",
    seconds: 0,
    hostLimit: "none",
    cause,
    line: null,
    openedFile: null,
    samples: [],
    fixes: [],
    choseStatus: false,
    snapshotSeconds: 0,
    ...known,
  };
}

/** core/check/host.hpp says what the subject and the detail of each kind are. */
export function crashOf(kind: Cause["kind"], subject = "", detail = ""): Run {
  return ended("crashed", { cause: { kind, subject, detail } });
}

/** A run that a limit of the browser has ended. */
export function beyond(hostLimit: HostLimit, log = ""): Run {
  return ended("crashed", { hostLimit, log });
}

/** The core takes it for the program's fault if it was deep enough, and else for the browser's. */
export function overflowAt(depth: number): Run {
  return { ...crashOf("stackOverflow", `${depth}`), hostLimit: "recursion" };
}

export function lacking(feature: string): Run {
  return { ...crashOf("missingFeature", feature), hostLimit: "feature" };
}

export interface Runner<Program> {
  start(): Promise<void>;
  /** Replaces the loaded program. Gives a failed run if the new one cannot be loaded. */
  load(program: Program): Promise<Run | null>;
  /**
   * Every run starts from fresh state. The page stops one that the runner itself cannot. Only a
   * problem's own program has an invocation.
   */
  run(input: string, limits: RunLimits, invocation?: Invocation): Run | Promise<Run>;
  /** Whether it is clean, and holds little enough to be kept for the next job. */
  isWorthKeeping(): boolean;
}

export interface RunOrder {
  input: string;
  invocation: Invocation | undefined;
}

/** A message costs more than a small test, so a runner's worker takes several at once. */
export interface RunnerService extends Runner<unknown> {
  /** Gives the runs of the first one or more. */
  runSome(orders: RunOrder[], limits: RunLimits): Promise<Run[]>;
}

/** The page's language may change while a result is on show. */
export interface Translated<Value> {
  en: Value;
  ko: Value;
}

export function translated<Value>(
  say: (language: keyof Translated<Value>) => Value,
): Translated<Value> {
  return { en: say("en"), ko: say("ko") };
}

/** Why a job could not be done. The code is public, and is also the key of its message. */
export class ToolError extends Error {
  readonly code: "tools_absent" | "download_failed" | "tools_failed";

  constructor(code: ToolError["code"], cause: unknown = "") {
    super(`${code} ${cause}`.trim(), { cause });
    this.code = code;
  }
}
