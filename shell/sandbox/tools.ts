// Fetches the checker's tools from the site on first use, and keeps them.

import { isOutdated } from "../outdated.ts";
import { type BuildCache, CHECKER_WORKER, type Files, type Tool, ToolError } from "./protocol.ts";
import { controllerUnder } from "./signals.ts";

interface Download {
  /** It changes with the contents. */
  url: string;
  bytes: number;
}

export interface Manifest {
  /** The HTML of the sandbox's frame. */
  frame: string;
  /** The address of the same frame, with a policy that lets it evaluate code. */
  evaluatingFrame: string;
  /** The address of a font with all of Hangul. */
  glyphs: string;
  /** The address of each example problem's zip, by the name of its folder. */
  examples: Record<string, string>;
  /** The files of each tool, by their names. */
  tools: Record<Tool["name"], Record<string, Download>>;
}

/** The build writes it in. The one-file page has none. */
declare const MANIFEST: Manifest | null;
export const manifest = MANIFEST;

const CACHE = "nimbell.tools";

/** A connection that gives nothing for this long is taken for lost. */
const STALL_MS = 30_000;

/** A download that failed because the site has had a new release. Only a reload mends it. */
export class OutdatedError extends ToolError {
  constructor(url: string) {
    super("download_failed", `${url} is of an earlier release: reload the page`);
  }
}

export async function failureToFetch(url: string): Promise<ToolError> {
  return (await isOutdated(url)) ? new OutdatedError(url) : new ToolError("download_failed", url);
}

/** Enough for this visit, where the browser will keep nothing. */
const held = new Map<string, Blob>();

/** The cache is missing over plain HTTP, and may be blocked or full anywhere. */
async function inCache<Result>(
  work: (cache: Cache) => Promise<Result>,
  name = CACHE,
): Promise<Result | null> {
  try {
    return await work(await caches.open(name));
  } catch {
    return null;
  }
}

export function toolsFor({ runner, builders }: { runner: Tool; builders: Tool[] }): Tool[] {
  return [CHECKER_WORKER, runner, ...builders];
}

/** Tools may share a file. */
function downloadsOf(tools: Tool[]): Download[] {
  const files = tools.flatMap((tool) => Object.values(manifest?.tools[tool.name] ?? {}));
  return [...new Map(files.map((file) => [file.url, file])).values()];
}

/** It changes with any of the tool's files. */
function versionOf(tool: Tool): string {
  return downloadsOf([tool])
    .map(({ url }) => url)
    .join();
}

async function missing(tools: Tool[]): Promise<Download[]> {
  const absent = [];
  for (const file of downloadsOf(tools)) {
    if (!held.has(file.url) && !(await inCache((cache) => cache.match(file.url))))
      absent.push(file);
  }
  return absent;
}

const sizeOf = (files: Download[]) => files.reduce((sum, { bytes }) => sum + bytes, 0);

export async function bytesToDownload(tools: Tool[]): Promise<number> {
  return sizeOf(await missing(tools));
}

async function download(file: Download, signal: AbortSignal, onBytes: (count: number) => void) {
  const transfer = controllerUnder(signal);
  let response: Response | undefined;
  let timer = 0;
  const expectMore = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => transfer.abort(), STALL_MS);
  };
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      expectMore();
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  try {
    expectMore();
    // The HTTP cache is asked to check, since it may hold the very copy that failed.
    response = await fetch(file.url, { cache: "no-cache", signal: transfer.signal });
    if (!response.ok) throw new Error(`${file.url}: ${response.status}`);
    const blob = await new Response(response.body?.pipeThrough(counter)).blob();
    // A school's proxy may answer with a page of its own.
    if (blob.size !== file.bytes) throw new Error(`${file.url}: not the file that was asked for`);
    return blob;
  } catch (cause) {
    const outdated = !signal.aborted && response && (await isOutdated(response));
    signal.throwIfAborted();
    throw outdated ? new OutdatedError(file.url) : new ToolError("download_failed", cause);
  } finally {
    clearTimeout(timer);
  }
}

/** Drops the tools of earlier releases. Another copy of the site may share the cache. */
async function prune(cache: Cache): Promise<void> {
  const all = Object.values(manifest?.tools ?? {}).flatMap((files) => Object.values(files));
  const current = all.map(({ url }) => new URL(url, document.baseURI).href);
  const folder = new URL(".", current[0]).href;
  for (const { url } of await cache.keys()) {
    if (url.startsWith(folder) && !current.includes(url)) await cache.delete(url);
  }
}

export async function fetchTools(
  tools: Tool[],
  signal: AbortSignal,
  onProgress: (done: number, total: number) => void,
): Promise<void> {
  if (!manifest) throw new ToolError("tools_absent");
  const files = await missing(tools);
  let done = 0;
  for (const file of files) {
    onProgress(done, sizeOf(files));
    const blob = await download(file, signal, (count) => {
      done += count;
      onProgress(done, sizeOf(files));
    });
    held.set(file.url, blob);
    // Not before a download, or an outdated tab would drop the tools of the current release.
    await inCache(prune);
    await inCache((cache) => cache.put(file.url, new Response(blob)));
  }
}

/** Of a tool that has been fetched. */
export async function filesOf(tool: Tool): Promise<Files> {
  const files: Files = {};
  for (const [name, { url }] of Object.entries(manifest?.tools[tool.name] ?? {})) {
    const blob =
      held.get(url) ?? (await inCache(async (cache) => (await cache.match(url))?.blob()));
    if (!blob) throw new ToolError("download_failed", `${url} has left the cache`);
    held.set(url, blob);
    files[name] = blob;
  }
  return files;
}

/** For a tool that would not start: its files may be damaged, so a retry fetches them again. */
export async function forget(tool: Tool): Promise<void> {
  for (const { url } of downloadsOf([tool])) {
    held.delete(url);
    await inCache((cache) => cache.delete(url));
  }
}

const BUILD_CACHES = {
  /** Precompiled ones take up to 26 MB each, and a set of includes has two. */
  headers: { name: "nimbell.products", most: 8 },
  /** Problems' own, of a megabyte or two. */
  programs: { name: "nimbell.programs", most: 40 },
};

/**
 * What a tool has built at some cost, and would build the same again, is kept for a later visit.
 */
export function buildCacheOf(tool: Tool, kind: "headers" | "programs"): BuildCache {
  const { name, most } = BUILD_CACHES[kind];
  const addressOf = (key: string) =>
    `check/made?${encodeURIComponent(`${versionOf(tool)} ${key}`)}`;
  return {
    get: (key) => inCache(async (cache) => (await cache.match(addressOf(key)))?.blob(), name),
    put: (key, output) =>
      inCache(async (cache) => {
        await cache.put(addressOf(key), new Response(output));
        for (const oldest of (await cache.keys()).slice(0, -most)) await cache.delete(oldest);
      }, name),
  };
}
