// The part of Learn that loads on demand: its canvas, kept in step with the page and with storage.
import bold from "../../../build/fonts/full-bold.otf";
import regular from "../../../build/fonts/full-regular.otf";
import createModule, { type Attempt, type LessonStage } from "../../../build/wasm/lessons.mjs";
import wasm from "../../../build/wasm/lessons.wasm";
import type { App } from "../app.ts";
import { byId } from "../dom.ts";
import { downloadModule } from "../download.ts";
import type { Store } from "../storage/store.ts";

export type { LessonStage };

export type OpenProblem = (problem: string, toCode: boolean) => void;

function keepProgress(app: App, store: Store, stage: LessonStage): void {
  const readProgress = () => {
    for (const place of store.placesLearnt) stage.markDone(place);
  };
  readProgress();
  addEventListener("storage", readProgress);
  // A place that another release stored may be unknown here, and then the course stays at its
  // start.
  stage.open(store.lessonPlace ?? "");

  let saved = { place: stage.place(), isDone: stage.isDoneHere() };
  app.on("refresh", () => {
    const now = { place: stage.place(), isDone: stage.isDoneHere() };
    if (now.place === saved.place && now.isDone === saved.isDone) return;
    saved = now;
    store.lessonPlace = now.place;
    if (now.isDone) store.markLearnt(now.place);
  });
}

function isAttempt(value: unknown): value is Attempt {
  const { place, round, choices } = Object(value);
  return (
    typeof place === "string" &&
    Number.isInteger(round) &&
    round >= 0 &&
    Array.isArray(choices) &&
    choices.every((choice) => typeof choice === "string")
  );
}

function keepAnswers(app: App, { areas }: Store, stage: LessonStage): void {
  // This tab's own come first, as another may be on another screen.
  const stored =
    areas.read("sessionStorage", "answers", isAttempt) ??
    areas.read("localStorage", "answers", isAttempt);
  if (stored) stage.resume(stored);

  let saved = JSON.stringify(stage.attempt());
  app.on("refresh", () => {
    const attempt = stage.attempt();
    if (JSON.stringify(attempt) === saved) return;
    saved = JSON.stringify(attempt);
    areas.writeOrRemove("answers", attempt);
    areas.write("localStorage", "answers", attempt);
  });
}

function beginScreensAtTheTop(app: App, stage: LessonStage): void {
  let shown = stage.place();
  app.on("refresh", () => {
    if (shown === stage.place()) return;
    shown = stage.place();
    for (const scroller of [window, byId("scene")]) scroller.scrollTo(0, 0);
  });
}

/** It fails if a download does. */
export async function loadLessons(
  app: App,
  store: Store,
  openProblem: OpenProblem,
): Promise<LessonStage> {
  const { module, ...fonts } = await downloadModule(createModule, { wasm, regular, bold });
  const stage = new module.LessonStage(fonts.regular, fonts.bold);
  stage.setLanguage(app.language);
  app.on("language", () => stage.setLanguage(app.language));
  keepProgress(app, store, stage);
  keepAnswers(app, store, stage);
  beginScreensAtTheTop(app, stage);
  app.on("refresh", () => {
    const departure = stage.takeDeparture();
    // The frame that is being built is still the lesson's.
    if (departure) queueMicrotask(() => openProblem(departure.problem, departure.toCode));
  });
  app.painters.learn = { module, stage };
  return stage;
}
