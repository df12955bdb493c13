// The way to the part that loads on demand with the table of marks and the model solutions.

import { type Code, runtimeOf } from "../../languages/list.ts";
import type { Exercise } from "../../sandbox/protocol.ts";
import { byId, notify } from "../dom.ts";
import { importPart } from "../download.ts";
import type { Host } from "../marking/batch.ts";
import type { MarkingPart } from "../marking/part.ts";
import type { Problems } from "../problems/problems.ts";
import { whyPartFailed } from "../release.ts";
import { Activity, type ShowProgress } from "./activity.ts";
import { check, hasTrailDue } from "./jobs.ts";
import type { SharedCode } from "./shared-code.ts";
import type { CodeApp } from "./words.ts";

export function showTable(isShown: boolean): void {
  byId("marking").hidden = !isShown;
  byId("app").classList.toggle("marking", isShown);
}

function startMark(
  app: CodeApp,
  problems: Problems,
  exercise: Exercise,
  code: Code,
  show: ShowProgress,
) {
  const activity = new Activity(app, show);
  const result = activity.run(
    problems.workOn(exercise, async (problem, watch) => {
      const runtime = runtimeOf(code);
      if (!runtime) return { phrase: "language_absent" };
      const report = await check(
        problem,
        { ...code, runtime },
        { ...watch, wantsRecording: hasTrailDue },
        { isForMark: true },
      );
      return { report, code, runtime };
    }),
  );
  return { result, cancel: () => activity.cancel() };
}

/** Returns a function that loads the part. If that fails, it tells the user why and gives null. */
export function markingLoader(
  app: CodeApp,
  problems: Problems,
  showCode: (shared: SharedCode | null) => void,
): () => Promise<MarkingPart | null> {
  const host: Host = {
    app,
    showCode,
    startMark: (...what) => startMark(app, problems, ...what),
  };
  let loading: Promise<MarkingPart> | undefined;
  return async () => {
    loading ??= importPart<typeof import("../marking/part.ts")>("marking").then((part) =>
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
