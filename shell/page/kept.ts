// The inputs that links took the place of, and the way back to them.
import { utf8 } from "../utf8.ts";
import type { App } from "./app.ts";
import { choice, hint, showDialog } from "./dialogs.ts";
import { byId, make, notify, onClick } from "./dom.ts";
import type { Kept, Store } from "./storage.ts";

function choiceFor(app: App, { game, text, moves, hidden, time }: Kept): HTMLElement {
  const title = app.words.games.find(({ id }) => id === game)?.title ?? game;
  const when = new Date(time).toLocaleString(app.words.language);
  const start = make("code", {}, text.slice(0, 40).replace(/\s+/g, " "));
  const reopen = () => app.load((workspace) => workspace.reopen(game, utf8(text), moves, hidden));
  return choice(reopen, `${title} · ${when}`, make("br"), start);
}

export function setUpKept(app: App, store: Store): void {
  const button = byId("show-kept");
  button.hidden = store.kept().length === 0;
  app.on("refresh", () => {
    const displaced = app.engine.workspace.takeDisplaced();
    if (!displaced) return;
    store.keep(app.summary.game, JSON.parse(displaced));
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
