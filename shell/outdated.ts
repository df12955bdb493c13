// Whether the site has had a new release. That removes the files of the one before, which an open
// tab or a cached index.html still asks for, and then only a reload helps.

const TIMEOUT_MS = 5000;

function ask(url: string, method: "GET" | "HEAD"): Promise<Response> {
  return fetch(url, { method, cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) });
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
