// Has the checker's worker read problems, since it has the core's rules for them.
import { proxy, type Remote } from "comlink";
import type { Code, Language } from "../../languages/list.ts";
import type { CheckerWorker } from "../../sandbox/checker-worker.ts";
import type { Contents, Refusal } from "../../sandbox/folders.ts";
import { CHECKER_WORKER, type Folder, ToolError } from "../../sandbox/protocol.ts";
import { fetchTools } from "../../sandbox/tools.ts";
import { borrow, type Loan } from "../../sandbox/worker-pool.ts";
import type { App } from "../app.ts";
import { COLLECTION_FOLDER, collectionOf } from "./collection.ts";

/** A problem that is a folder, and can be checked against. */
export interface OpenFolder extends Contents {
  folder: Folder;
  /** Gives the site's testlib.h, if it has one. */
  testlib(): Promise<Uint8Array | null>;
}

/** Its right solution, if it has one. */
export function modelOf(open: OpenFolder | undefined): Code | undefined {
  const found = open?.programs.find(({ role }) => role === "solution");
  return found && { source: found.source, language: found.language as Language };
}

/** It may still hold the problem that it last had, with its tests. */
export function borrowChecker(signal: AbortSignal): Promise<Loan<CheckerWorker>> {
  return borrow<CheckerWorker>(CHECKER_WORKER, signal, (checker) => checker.start());
}

export async function withChecker<Result>(
  work: (checker: Remote<CheckerWorker>) => Promise<Result>,
): Promise<Result> {
  const over = new AbortController();
  try {
    await fetchTools([CHECKER_WORKER], over.signal, () => {});
    const { sandbox, giveBack } = await borrowChecker(over.signal);
    const result = await sandbox.call(work);
    giveBack();
    return result;
  } finally {
    over.abort();
  }
}

/** Joins files of the site. */
export async function downloaded(addresses: string[]): Promise<Blob> {
  const piece = async (address: string) => {
    const response = await fetch(address);
    const isPage = response.headers.get("content-type")?.startsWith("text/html");
    if (!response.ok || isPage) throw new Error(`${address}: ${response.status}`);
    return response.blob();
  };
  try {
    return new Blob(await Promise.all(addresses.map(piece)));
  } catch (cause) {
    throw new ToolError("download_failed", cause);
  }
}

export function inCollection(pieces: string[]): string[] {
  return pieces.map((piece) => COLLECTION_FOLDER + encodeURIComponent(piece));
}

export async function openFolder(app: App, folder: Folder): Promise<OpenFolder | Refusal> {
  let header: Promise<Uint8Array | null> | undefined;
  const fetchHeader = async () => {
    const bytes = await (
      await downloaded(inCollection((await collectionOf(app)).testlib))
    ).arrayBuffer();
    return bytes.byteLength > 0 ? new Uint8Array(bytes) : null;
  };
  const testlib = () => {
    header ??= fetchHeader();
    return header;
  };
  const contents = await withChecker(async (checker) => checker.open(folder, proxy(testlib)));
  return "refusal" in contents ? contents : { ...contents, folder, testlib };
}
