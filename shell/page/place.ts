// The three places of the page, of which the workspace says which is on show.
import type { Exercise } from "../sandbox/protocol.ts";
import type { App, Section } from "./app.ts";
import { byId } from "./dom.ts";
import { isDraft } from "./problems/collection.ts";

const BUTTONS = { play: "play", code: "check-my-code", learn: "learn" };

export function isInCode(app: App): boolean {
  return app.wasm.workspace.place() === "code";
}

export function isInLearn(app: App): boolean {
  return app.wasm.workspace.place() === "learn";
}

/** The address of the table of marks, or of one of its programs, if that is on show. */
export function marksFragment(app: App): string | null {
  const { id, row } = app.marks ?? {};
  return id && isInCode(app) ? `marks/${id}${row === undefined ? "" : `/${row}`}` : null;
}

export function goTo(app: App, place: Section): void {
  if (app.wasm.workspace.place() === place) return;
  byId("app").dataset.place = place;
  byId("checker").hidden = place !== "code";
  for (const id of Object.values(BUTTONS)) byId(id).ariaCurrent = String(id === BUTTONS[place]);
  scrollTo(0, 0);
  if (place !== "code") {
    app.opened = null;
    delete app.marks?.row;
  }
  app.run((workspace) => workspace.goTo(place));
}

/** Shows a problem that is a folder, which only My code can. A load makes a new entry in history. */
export function goToProblem(app: App, id: string, how: "load" | "run" = "load"): void {
  const isNew = how === "load" && id !== app.opened;
  if (isNew) app.tell("leaving");
  app.opened = id;
  app.marks = null;
  byId("check-my-code").click();
  app.redraw();
  if (isNew) app.tell("loaded");
}

/** In My code, shows any problem by any rules, or a table of marks, or a program of one. */
export function showExercise(
  app: App,
  exercise: Exercise | null,
  marks: App["marks"],
  how: "load" | "run",
): void {
  const { problem, variant } = exercise ?? app.onShow;
  const isGame = app.problems.some(({ id }) => id === problem);
  if (how === "load") app.tell("leaving");
  goTo(app, "code");
  app.opened = isGame || isDraft(problem) ? null : problem;
  app.marks = marks;
  if (exercise && isGame) {
    app.run((workspace) => workspace.select(problem));
    if (app.exercise.variant !== variant)
      app.run((workspace) => workspace.selectWithRules(problem, variant));
  }
  app.redraw();
  if (how === "load") app.tell("loaded");
}

/** Learn shows no problem, so whoever chooses one wants to be elsewhere. */
export function leaveLearn(app: App): void {
  if (isInLearn(app)) goTo(app, "play");
}
