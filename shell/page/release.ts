// Why a file of the site did not come. A new release removes the files of the one before, which an
// open tab or a cached index.html still asks for, and then only a reload helps.
import { byId } from "./dom.ts";

const PATIENCE_MS = 5000;

function ask(url: string, method: "GET" | "HEAD"): Promise<Response> {
  return fetch(url, { method, cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) });
}

/** The build writes it into index.html. */
function releaseIn(html: string): string | undefined {
  return /<meta name="release" content="(\w+)"/.exec(html)?.[1];
}

/** `failed` is the site's answer for the file, or its address where the browser hides that. */
export async function isOutdated(failed: Response | string): Promise<boolean> {
  try {
    const { status } = typeof failed === "string" ? await ask(failed, "HEAD") : failed;
    if (status === 404 || status === 410) return true;
    // Some hosts answer for a missing file with 403, or with index.html. So does a school's proxy.
    const latest = releaseIn(await (await ask(location.href, "GET")).text());
    return latest !== undefined && latest !== releaseIn(document.head.innerHTML);
  } catch {
    return false;
  }
}

export class DownloadError extends Error {
  /** As isOutdated() takes it. */
  readonly failed: Response | string;

  constructor(failed: Response | string, cause: unknown) {
    super(`${typeof failed === "string" ? failed : failed.url}: ${cause}`, { cause });
    this.failed = failed;
  }
}

/** The message for a part of the page that did not load. */
export async function whyPartFailed(error: unknown): Promise<"page_outdated" | "part_failed"> {
  // Each part's script has its own copy of the class, so instanceof would miss some.
  const { failed = location.href } = error as Partial<DownloadError>;
  return (await isOutdated(failed)) ? "page_outdated" : "part_failed";
}

/** Chooses the advice of index.html's notice for a page that could not start. */
export async function chooseAdvice(failed: Response | string): Promise<void> {
  const outdated = await isOutdated(failed);
  byId("load-outdated").hidden = !outdated;
  byId("load-unreachable").hidden = outdated;
}
