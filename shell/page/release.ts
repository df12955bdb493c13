// What the page says when a file of the site did not come.
import { isOutdated } from "../outdated.ts";
import { byId } from "./dom.ts";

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
