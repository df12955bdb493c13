// The way to the part for groups, which loads on demand: the table of marks and the model solutions.

import { type Code, runtimeOf } from "../../languages/list.ts";
import type { Exercise } from "../../sandbox/protocol.ts";
import { manifest } from "../../sandbox/tools.ts";
import { byId, notify } from "../dom.ts";
import type { GroupPart, Host } from "../marking/part.ts";
import { importPart } from "../parts.ts";
import { whyPartFailed } from "../release.ts";
import { Activity, type ShowProgress } from "./activity.ts";
import { check, lacksLine } from "./jobs.ts";
import type { Guest } from "./shared-code.ts";
import type { CodeApp } from "./words.ts";

export function showTable(isShown: boolean): void {
  byId("marking").hidden = !isShown;
  byId("app").classList.toggle("marking", isShown);
}

function startMark(app: CodeApp, exercise: Exercise, code: Code, show: ShowProgress) {
  const activity = new Activity(app, show);
  const result = activity.run(async (watch) => {
    const runtime = runtimeOf(code);
    if (!runtime) return { phrase: "language_absent" };
    const report = await check(
      exercise,
      { ...code, runtime },
      { ...watch, wantsRecording: lacksLine },
      { isForMark: true },
    );
    return { report, code, runtime };
  });
  return { result, cancel: () => activity.cancel() };
}

/** What it returns gives null, and has said why, if the part cannot be had. */
export function groupLoader(
  app: CodeApp,
  visit: (guest: Guest | null) => void,
): () => Promise<GroupPart | null> {
  const host: Host = {
    app,
    glyphs: manifest?.glyphs ?? "",
    visit,
    startMark: (...what) => startMark(app, ...what),
  };
  let loading: Promise<GroupPart> | undefined;
  return async () => {
    loading ??= importPart<typeof import("../marking/part.ts")>("group").then((part) =>
      part.load(host),
    );
    try {
      return await loading;
    } catch (cause) {
      loading = undefined;
      notify(app.say(await whyPartFailed(cause)));
      return null;
    }
  };
}
