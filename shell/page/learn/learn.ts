// The ways into Learn and out of it.
import type { App } from "../app.ts";
import type { MyCode } from "../code/my-code.ts";
import { byId, notify, onClick } from "../dom.ts";
import { importPart } from "../download.ts";
import { OnDemand } from "../on-demand.ts";
import { isInLearn, leaveLearn } from "../place.ts";
import type { Store } from "../storage/store.ts";
import type { LessonStage, OpenProblem } from "./lessons.ts";

type LessonsPart = typeof import("./lessons.ts");

/** The build writes it in, and so leaves the lessons out of the site's own script. */
declare const ONE_FILE: boolean;

/** The place that an address names, as "xor/keep-zero", or "" for wherever the student was. */
export function lessonIn(hash: string): string | null {
  const match = /^#learn(?:\/(.*?))?\/?$/.exec(hash);
  return match && (match[1] ?? "");
}

export class Learn {
  readonly #app: App;
  readonly #stage: OnDemand<LessonStage>;
  /** The place to open once the lessons have come. */
  #wanted = "";

  constructor(app: App, store: Store, myCode: MyCode) {
    this.#app = app;
    const openProblem: OpenProblem = (problem, toCode) => {
      app.load((workspace) => {
        workspace.selectWithRules(problem, "");
        if (!toCode) workspace.conceal();
      });
      if (toCode) myCode.open();
    };
    this.#stage = new OnDemand(app, "learn", async () => {
      const part = await (ONE_FILE ? import("./lessons.ts") : importPart<LessonsPart>("lessons"));
      return part.loadLessons(app, store, openProblem);
    });
    onClick("learn", () => this.open());
    app.on("loaded", () => leaveLearn(app));
  }

  /** For the address bar. Null in the page's other places. */
  get fragment(): string | null {
    if (!isInLearn(this.#app)) return null;
    const place = this.#stage.part?.place() ?? this.#wanted;
    return place ? `learn/${place}` : "learn";
  }

  get state(): Record<string, unknown> {
    const stage = this.#stage.part;
    return stage && isInLearn(this.#app) ? JSON.parse(stage.stateAsJson()) : {};
  }

  open(place = ""): void {
    this.#app.tell("leaving");
    this.#wanted = place;
    this.#stage.enter((stage) => this.#show(stage, place));
  }

  #show(stage: LessonStage, place: string): void {
    const objection = place && stage.open(place);
    if (objection) notify(objection);
    this.#app.run(() => {});
    // So that the keys work at once. The ring is for those who come by Tab.
    byId("stage").classList.add("by-pointer");
    byId("stage").focus({ preventScroll: true });
  }
}
