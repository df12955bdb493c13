// The address bar follows the work, and Back and Forward move between loaded inputs.
import { utf8 } from "../utf8.ts";
import type { App } from "./app.ts";
import { type Draft, fromDraft, toDraft } from "./draft.ts";
import type { Store } from "./storage.ts";

/** Safari throws after 100 updates in 30 seconds. */
const UPDATE_DELAY_MS = 400;

/** Firefox refuses longer addresses. */
const LONGEST_FRAGMENT = 1_000_000;

/** What this page wrote into a history entry. Text that no link can hold goes here instead. */
interface Entry {
  fragment: string;
  game: string;
  draft?: Draft;
}

function ownEntry(): Entry | null {
  const entry: Entry | null = history.state;
  return entry?.fragment === location.hash.slice(1) ? entry : null;
}

export function setUpAddress(app: App, store: Store): void {
  const { workspace } = app.wasm;
  let timer = 0;
  let stamp = "";

  const write = (method: "pushState" | "replaceState") => {
    clearTimeout(timer);
    timer = 0;
    stamp = workspace.linkStamp();
    // A link that failed to open stays in the bar, to be looked at or mended.
    if (app.summary.error?.refused) return;
    const game = app.summary.problem;
    const { fragment } = workspace.link(app.summary.hidden);
    const entry: Entry =
      fragment && fragment.length <= LONGEST_FRAGMENT
        ? { fragment, game }
        : { fragment: "", game, draft: toDraft(workspace.documentOf(game)) };
    const url = location.pathname + location.search + (entry.fragment && `#${entry.fragment}`);
    try {
      history[method](entry, "", url);
    } catch {
      // Too many updates, or too large an entry: the bar only falls behind.
    }
  };

  const follow = () => {
    const entry = ownEntry();
    clearTimeout(timer);
    if (entry?.draft) {
      const { game, draft } = entry;
      app.run(() => workspace.openDocument(game, fromDraft(draft)));
    } else if (location.hash.length > 1) {
      app.run(() => workspace.openLink(utf8(location.hash), entry !== null));
    }
    write("replaceState");
  };

  // After a reload the tab's own text is newer than the address, which then only adds the place.
  const entry = ownEntry();
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (entry && navigation?.type === "reload" && store.ownProblems.has(app.summary.problem)) {
    app.run(() => workspace.resumeLink(utf8(location.hash)));
    write("replaceState");
  } else {
    follow();
  }

  addEventListener("popstate", follow);
  app.on("leaving", () => timer && write("replaceState"));
  app.on("loaded", () => write("pushState"));
  app.on("refresh", () => {
    if (stamp === workspace.linkStamp()) return;
    stamp = workspace.linkStamp();
    clearTimeout(timer);
    timer = window.setTimeout(() => write("replaceState"), UPDATE_DELAY_MS);
  });
}
