// The way to the part that loads on demand with the tables of marks and the model solutions.

import { type Code, runtimeOf } from "../../languages/list.ts";
import type { Exercise } from "../../sandbox/protocol.ts";
import { byId, notify } from "../dom.ts";
import { importPart } from "../download.ts";
import type { Host } from "../marking/host.ts";
import type { MarkingPart } from "../marking/part.ts";
import type { Problems } from "../problems/problems.ts";
import { whyPartFailed } from "../release.ts";
import { Activity, type ShowProgress } from "./activity.ts";
import { check, hasTrailDue } from "./jobs.ts";

export class Tables {
  /** Null until it has come. */
  part: MarkingPart | null = null;

  readonly #host: Host;
  readonly #problems: Problems;
  #loading: Promise<MarkingPart> | undefined;

  constructor(host: Omit<Host, "startMark" | "saveZip">, problems: Problems) {
    const { app } = host;
    this.#problems = problems;
    this.#host = {
      ...host,
      saveZip: (name, files) => problems.saveZip(name, files),
      startMark: (...what) => this.#startMark(...what),
    };
    app.on("summary", () => {
      const isShown = app.marks !== null && app.marks.row === undefined;
      byId("marking").hidden = !isShown;
      byId("app").classList.toggle("marking", isShown);
      if (isShown && !app.marks?.id) byId("marking").replaceChildren(app.say("loading"));
    });
  }

  /** If it fails, it tells the user why and gives null. */
  async load(): Promise<MarkingPart | null> {
    this.#loading ??= importPart<typeof import("../marking/part.ts")>("marking").then((part) =>
      part.load(this.#host),
    );
    try {
      this.part = await this.#loading;
    } catch (cause) {
      this.#loading = undefined;
      notify(this.#host.app.say(await whyPartFailed(cause)));
    }
    return this.part;
  }

  #startMark(exercise: Exercise, code: Code, markSeed: number, show: ShowProgress) {
    const activity = new Activity(this.#host.app, show);
    const result = activity.run(
      this.#problems.workOn(exercise, async (problem, watch) => {
        const runtime = runtimeOf(code);
        if (!runtime) return { phrase: "language_absent" };
        const asMark = { ...watch, wantsRecording: hasTrailDue, markSeed };
        const report = await check(problem, { ...code, runtime }, asMark);
        const hasFixedTests =
          "folder" in problem && problem.programs.every(({ role }) => role !== "generator");
        return { report: { ...report, hasFixedTests }, code, runtime };
      }),
    );
    return { result, cancel: () => activity.cancel() };
  }
}
