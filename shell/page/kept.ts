// The inputs and the code that something else took the place of, and the way back to them.
import type { App } from "./app.ts";
import { choice, closeDialog, hint, showDialog } from "./dialogs.ts";
import { byId, make, onClick } from "./dom.ts";
import { fromDraft } from "./storage/drafts.ts";
import type { Kept, Shelf } from "./storage/shelf.ts";
import type { Store } from "./storage/store.ts";
import type { Phrase } from "./wasm.ts";

interface Offer<Value extends object> {
  shelf: Shelf<Value>;
  /** The id of the button that opens the list. */
  button: string;
  title: Phrase;
  /** The part of a text that tells it from the others. */
  glimpse(kept: Value): string;
  reopen(kept: Kept<Value>): void;
}

function showList<Value extends object>(app: App, offer: Offer<Value>): void {
  const rows = offer.shelf.kept().map((kept) => {
    const title = app.problems.find(({ id }) => id === kept.game)?.title ?? kept.game;
    const name = `${title} · ${new Date(kept.time).toLocaleString(app.language)}`;
    const glimpse = make(
      "code",
      {},
      offer
        .glimpse(kept)
        .trim()
        .replace(/\s*\n\s*/g, " / "),
    );
    const onclick = () => {
      offer.shelf.delete(kept);
      showList(app, offer);
    };
    const ariaLabel = `${app.say("delete_kept")}: ${name}`;
    return make(
      "div",
      { className: "actions kept" },
      choice(() => offer.reopen(kept), name, make("br"), glimpse),
      make("button", { className: "quiet", ariaLabel, onclick }, app.say("delete_kept")),
    );
  });
  byId(offer.button).hidden = rows.length === 0;
  if (rows.length === 0) closeDialog();
  else showDialog(app.say(offer.title), hint(app.say("kept_hint")), ...rows);
}

/** Returns what shows or hides the button. */
export function offerKept<Value extends object>(app: App, offer: Offer<Value>): () => void {
  onClick(offer.button, () => showList(app, offer));
  return () => {
    byId(offer.button).hidden = !offer.shelf.hasKept();
  };
}

export function setUpKept(app: App, store: Store): void {
  const showButton = offerKept(app, {
    shelf: store.drafts.shelf,
    button: "show-kept",
    title: "kept",
    glimpse: ({ text }) => text.slice(0, 60),
    reopen: (kept) => app.load((workspace) => workspace.openDocument(kept.game, fromDraft(kept))),
  });
  showButton();
  app.on("summary", showButton);
  app.on("saved", showButton);
  addEventListener("storage", showButton);
}
