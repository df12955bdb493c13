// The ways into Learn and out of it, and the wait for its lessons.
import type { App } from "../app.ts";
import type { Panel } from "../check/panel.ts";
import { byId, notify, onClick, setText } from "../dom.ts";
import { importPart } from "../parts.ts";
import { goTo, isInLearn, leaveLearn } from "../place.ts";
import { isOutdated } from "../release.ts";
import type { Store } from "../storage/store.ts";
import type { Phrase } from "../wasm.ts";
import type { Depart, LessonStage } from "./lessons.ts";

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
  readonly #store: Store;
  readonly #depart: Depart;
  #stage: LessonStage | null = null;
  /** The place to open once the lessons have come. */
  #wanted = "";
  #status: Phrase | null = null;

  constructor(app: App, store: Store, panel: Panel) {
    this.#app = app;
    this.#store = store;
    this.#depart = (problem, toCode) => {
      app.load((workspace) => workspace.selectWithRules(problem, ""));
      if (toCode) panel.open();
    };
    onClick("learn", () => this.open());
    onClick("learn-retry", () => this.open(this.#wanted));
    app.on("loaded", () => leaveLearn(app));
    app.on("language", () => this.#say(this.#status));
  }

  /** For the address bar. Null in the page's other places. */
  get fragment(): string | null {
    if (!isInLearn(this.#app)) return null;
    const place = this.#stage?.place() ?? this.#wanted;
    return place ? `learn/${place}` : "learn";
  }

  get state(): Record<string, unknown> {
    return this.#stage && isInLearn(this.#app) ? JSON.parse(this.#stage.stateAsJson()) : {};
  }

  open(place = ""): void {
    this.#app.tell("leaving");
    this.#wanted = place;
    goTo(this.#app, "learn");
    if (this.#stage) this.#showWanted(this.#stage);
    else if (this.#status !== "loading") void this.#load();
  }

  async #load(): Promise<void> {
    this.#say("loading");
    try {
      const part = await (ONE_FILE ? import("./lessons.ts") : importPart<LessonsPart>("lessons"));
      this.#stage = await part.loadLessons(this.#app, this.#store, this.#depart);
    } catch {
      this.#say((await isOutdated(location.href)) ? "page_outdated" : "learn_failed");
      return;
    }
    this.#say(null);
    this.#showWanted(this.#stage);
  }

  #showWanted(stage: LessonStage): void {
    const objection = this.#wanted && stage.open(this.#wanted);
    if (objection) notify(objection);
    this.#app.run(() => {});
    if (!isInLearn(this.#app)) return;
    // So that the keys work at once. The ring is for those who come by Tab.
    byId("stage").classList.add("by-pointer");
    byId("stage").focus({ preventScroll: true });
  }

  #say(status: Phrase | null): void {
    this.#status = status;
    byId("learn-wait").hidden = status === null;
    byId("learn-retry").hidden = status !== "learn_failed";
    setText(byId("learn-status"), status ? this.#app.say(status) : "");
  }
}
