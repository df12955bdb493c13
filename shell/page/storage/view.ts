// What the tab showed when it was last saved. The address bar lags behind the work, and cannot be
// brought up to date once a reload has begun, so after one this is believed instead.
import { type Areas, isString } from "./areas.ts";

export interface View {
  /** Tells the history entry that was the present one. */
  entry: string;
  isInCode: boolean;
  /** A link whose code was on show. */
  visiting?: string | undefined;
}

function isView(value: unknown): value is View {
  const { entry, visiting = "" } = Object(value);
  return isString(entry) && isString(visiting);
}

/** A link ends in its checksum. */
const entryNow = () => `${location.hash.slice(-8)} ${history.state?.lineage}`;

/** Null where the address says it better. */
export function saveView(areas: Areas, view: Omit<View, "entry"> | null): void {
  areas.writeOrRemove("view", view && { ...view, entry: entryNow() });
}

/** Null unless the user has come back to where they left. */
export function viewLeft(areas: Areas): View | null {
  const view = areas.read("sessionStorage", "view", isView);
  const [{ type } = {}] = performance.getEntriesByType(
    "navigation",
  ) as PerformanceNavigationTiming[];
  // A reload brings the entry from when it began, and the page may have made another since.
  const isOwnReload = type === "reload" && history.state !== null;
  return isOwnReload || (type !== "navigate" && view?.entry === entryNow()) ? view : null;
}
