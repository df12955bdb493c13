// What the tab showed when it was last saved. The address bar lags behind the work, and cannot be
// brought up to date once a reload has begun, so after a reload this is used instead.
import { type Areas, isString } from "./areas.ts";

export interface View {
  isInCode: boolean;
  /** A link whose code was on show. */
  visiting?: string | undefined;
}

/** A view, with what identifies the history entries that it belongs to. */
interface Stored extends View {
  /** The ends of the present address and of the one before. */
  addresses: string[];
  lineage?: string | undefined;
}

function isStored(value: unknown): value is Stored {
  const { addresses, visiting = "" } = Object(value);
  return Array.isArray(addresses) && isString(visiting);
}

/** A link ends in its checksum. */
const endOf = (hash: string) => hash.slice(-8);

/** `view` is null where the address alone should decide what a reload shows. */
export function saveView(areas: Areas, view: View | null, formerHash: string): void {
  const addresses = [location.hash, formerHash].map(endOf);
  areas.writeOrRemove("view", view && { ...view, addresses, lineage: history.state?.lineage });
}

/** Null unless the user has come back to where they left. */
export function viewLeft(areas: Areas): View | null {
  const view = areas.read("sessionStorage", "view", isStored);
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (!view || navigation?.type === "navigate") return null;
  const at = view.addresses.indexOf(endOf(location.hash));
  // A reload brings the address from when it began, and the page may have made another since.
  const isBack =
    navigation?.type === "reload" ? at >= 0 : at === 0 && view.lineage === history.state?.lineage;
  return isBack ? view : null;
}
