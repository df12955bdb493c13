// What a tool has made at some cost, and would make the same again, kept for a later visit.
import type { BuildCache, Tool } from "./protocol.ts";
import { inCache, versionOf } from "./tools.ts";

const CACHE = "nimbell.products";

/** Precompiled headers take some 17 MB each. */
const MOST_KEPT = 3;

export function buildCacheOf(tool: Tool): BuildCache {
  const addressOf = (key: string) =>
    `check/made?${encodeURIComponent(`${versionOf(tool)} ${key}`)}`;
  return {
    get: (key) => inCache(async (cache) => (await cache.match(addressOf(key)))?.blob(), CACHE),
    put: (key, output) =>
      inCache(async (cache) => {
        await cache.put(addressOf(key), new Response(output));
        for (const oldest of (await cache.keys()).slice(0, -MOST_KEPT)) await cache.delete(oldest);
      }, CACHE),
  };
}
