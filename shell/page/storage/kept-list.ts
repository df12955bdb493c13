// The inputs and the code that something else took the place of, and the way back to them.
import type { App } from "../app.ts";
import { choice, hint, showDialog } from "../dialogs.ts";
import { byId, make, onClick } from "../dom.ts";
import type { Phrase } from "../wasm.ts";
import { fromDraft } from "./drafts.ts";
import { excerptsOf } from "./excerpts.ts";
import type { Kept, SavedVersions } from "./saved-versions.ts";
import type { Store } from "./store.ts";

interface Offer<Value extends object> {
  versions: SavedVersions<Value>;
  /** The id of the button that opens the list. */
  button: string;
  title: Phrase;
  textOf(value: Value): string;
  /** What a row says beside its problem, if anything. */
  detailOf(value: Value): string;
  /** The text on show. Each row's excerpt is chosen to differ from it too. */
  present(): string;
  reopen(kept: Kept<Value>): void;
}

/** A deleted row stays until the list is closed, and its button then undoes that. */
function rowOf<Value extends object>(
  app: App,
  offer: Offer<Value>,
  kept: Kept<Value>,
  excerpt = "",
): HTMLElement {
  const title = app.titleOf(kept.game);
  const time = new Date(kept.time).toLocaleString(app.language);
  const details = [offer.detailOf(kept), time].filter(Boolean).join(" · ");
  const open = choice(
    () => offer.reopen(kept),
    make("b", {}, title),
    " ",
    make("span", { className: "hint" }, details),
    make("code", {}, excerpt),
  );
  const button = make("button", { className: "quiet" });
  const show = (isDeleted: boolean) => {
    open.toggleAttribute("disabled", isDeleted);
    button.textContent = app.say(isDeleted ? "undo_delete" : "delete_kept");
    button.ariaLabel = `${button.textContent}: ${title} · ${details}`;
    button.onclick = () => {
      if (isDeleted) offer.versions.add([kept]);
      else offer.versions.delete(kept);
      show(!isDeleted);
      showButton(offer);
    };
  };
  show(false);
  return make("div", { className: "actions kept" }, open, button);
}

function showButton<Value extends object>({ button, versions }: Offer<Value>): void {
  byId(button).hidden = !versions.hasKept();
}

/** Returns a function that shows or hides the button. */
export function offerKept<Value extends object>(app: App, offer: Offer<Value>): () => void {
  onClick(offer.button, () => {
    const all = offer.versions.kept();
    const excerpts = excerptsOf([...all.map(offer.textOf), offer.present()]);
    const rows = all.map((kept, index) => rowOf(app, offer, kept, excerpts[index]));
    showDialog(app.say(offer.title), hint(app.say("kept_hint")), ...rows);
  });
  const update = () => showButton(offer);
  addEventListener("storage", update);
  return update;
}

export function setUpKept(app: App, store: Store): void {
  const update = offerKept(app, {
    versions: store.drafts.versions,
    button: "show-kept",
    title: "kept",
    textOf: ({ text }) => text,
    detailOf: ({ moves }) => moves && `${app.say("own_rules")} ${moves}`,
    present: () => app.documentOf(app.summary.problem).text,
    reopen: (kept) => app.load((workspace) => workspace.openDocument(kept.game, fromDraft(kept))),
  });
  update();
  app.on("summary", update);
  app.on("saved", update);
}
