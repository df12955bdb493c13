// The inputs that links took the place of, and the way back to them.
import type { App } from "./app.ts";
import { choice, hint, showDialog } from "./dialogs.ts";
import { byId, make, notify, onClick } from "./dom.ts";
import { fromDraft, toDraft } from "./draft.ts";
import type { Kept, Store } from "./storage.ts";

function choiceFor(app: App, kept: Kept): HTMLElement {
  const { game, text, time } = kept;
  const title = app.problems.find(({ id }) => id === game)?.title ?? game;
  const when = new Date(time).toLocaleString(app.language);
  const start = make("code", {}, text.slice(0, 40).replace(/\s+/g, " "));
  const reopen = () => app.load((workspace) => workspace.openDocument(game, fromDraft(kept)));
  return choice(reopen, `${title} · ${when}`, make("br"), start);
}

export function setUpKept(app: App, store: Store): void {
  const button = byId("show-kept");
  button.hidden = store.kept().length === 0;
  app.on("refresh", () => {
    const displaced = app.wasm.workspace.takeDisplaced();
    if (!displaced) return;
    store.keep(app.summary.problem, toDraft(displaced));
    button.hidden = store.kept().length === 0;
    notify(app.say("input_kept"));
  });
  onClick("show-kept", () =>
    showDialog(
      app.say("kept"),
      hint(app.say("kept_hint")),
      ...store.kept().map((kept) => choiceFor(app, kept)),
    ),
  );
}
