// The two places of the page, Play and My code, of which the workspace says which is on show.
import type { App } from "../app.ts";
import { byId } from "../dom.ts";

export function isInCode(app: App): boolean {
  return app.wasm.workspace.place() === "code";
}

export function goTo(app: App, place: "play" | "code"): void {
  if (app.wasm.workspace.place() === place) return;
  byId("app").dataset.place = place;
  byId("checker").hidden = place !== "code";
  byId("play").ariaCurrent = String(place === "play");
  byId("check-my-code").ariaCurrent = String(place === "code");
  scrollTo(0, 0);
  app.run((workspace) => workspace.goTo(place));
}
