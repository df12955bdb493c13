// The three places of the page, of which the workspace says which is on show.
import type { App, Section } from "./app.ts";
import { byId } from "./dom.ts";

const BUTTONS = { play: "play", code: "check-my-code", learn: "learn" };

export function isInCode(app: App): boolean {
  return app.wasm.workspace.place() === "code";
}

export function isInLearn(app: App): boolean {
  return app.wasm.workspace.place() === "learn";
}

export function goTo(app: App, place: Section): void {
  if (app.wasm.workspace.place() === place) return;
  byId("app").dataset.place = place;
  byId("checker").hidden = place !== "code";
  for (const id of Object.values(BUTTONS)) byId(id).ariaCurrent = String(id === BUTTONS[place]);
  scrollTo(0, 0);
  if (place !== "code") app.opened = null;
  app.run((workspace) => workspace.goTo(place));
}

/** Shows a problem that is a folder, which only My code can. A load makes a new entry in history. */
export function goToProblem(app: App, id: string, how: "load" | "run" = "load"): void {
  const isNew = how === "load" && id !== app.opened;
  if (isNew) app.tell("leaving");
  app.opened = id;
  byId("check-my-code").click();
  app.redraw();
  if (isNew) app.tell("loaded");
}

/** Learn shows no problem, so whoever chooses one wants to be elsewhere. */
export function leaveLearn(app: App): void {
  if (isInLearn(app)) goTo(app, "play");
}
