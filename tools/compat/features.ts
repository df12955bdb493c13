// The JavaScript and web APIs that the oldest supported Safari lacks, by MDN's data.
import data from "@mdn/browser-compat-data" with { type: "json" };
import type { Identifier } from "@mdn/browser-compat-data/types";
import { OLDEST_SAFARI } from "../site/floor.ts";

const compare = new Intl.Collator("en", { numeric: true }).compare;

function isLacking({ __compat }: Identifier): boolean {
  if (!__compat) return false;
  // A Mac or an iPhone is enough: each lacks for good what suits only the other.
  const { safari, safari_ios } = __compat.support;
  return ![safari ?? [], safari_ios ?? []].flat().some(
    ({ version_added, version_removed, prefix, alternative_name, flags }) =>
      version_added &&
      compare(version_added.replace("≤", ""), OLDEST_SAFARI) <= 0 &&
      !(prefix || alternative_name || flags) &&
      // A partial implementation is "removed" by the release that completes it.
      (!version_removed || compare(version_removed, OLDEST_SAFARI) > 0),
  );
}

/** MDN has "scrollend_event" for `onscrollend`. */
export function nameInCode(key: string): string {
  return key.replace(/^(.*)_event$/, "on$1");
}

function lackingIn(group: Identifier, depth: number, prefix = ""): string[] {
  return Object.entries(group).flatMap(([key, value]) => {
    if (key === "__compat" || depth === 0) return [];
    const feature = value as Identifier;
    const name = prefix + nameInCode(key);
    return [...(isLacking(feature) ? [name] : []), ...lackingIn(feature, depth - 1, `${name}.`)];
  });
}

/** Such as "Set.union" and "Response.json_static", which is not a response's own `json`. */
export const LACKING = new Set([
  ...lackingIn(data.api as Identifier, 2),
  ...lackingIn(data.javascript.builtins as Identifier, 3),
  ...lackingIn(data.webassembly.api as Identifier, 2, "WebAssembly."),
]);
