// What the page keeps in the browser, when it saves, and what it says where it cannot.
import type { Exercise, Translated } from "../../sandbox/protocol.ts";
import type { App } from "../app.ts";
import { byId, notify, setText } from "../dom.ts";
import {
  exerciseId,
  includes,
  isStoredHomework,
  type StoredHomework,
} from "../homework/homework.ts";
import { Areas, type Fault, isString } from "./areas.ts";
import { Drafts } from "./drafts.ts";
import { Inbox } from "./inbox.ts";
import { CODES, isWork, type StoredCode } from "./kinds.ts";
import { SavedVersions } from "./saved-versions.ts";

const SAVE_DELAY_MS = 250;

const LEARNT = "learnt.";

/** The files of the user's own problems are in a database, and only their titles are here. */
export const OWN_TITLE = "title.";

/** Homework that the user is to do, and the tables of what they mark. */
export const [HOMEWORK, TABLE] = ["homework.", "table."];

const isBoolean = (value: unknown) => typeof value === "boolean";
const isTitle = (value: unknown): value is Translated<string> =>
  isString(Object(value).en) && isString(Object(value).ko);
const isTrue = (value: unknown) => value === true;

export class Store {
  readonly drafts: Drafts;
  readonly codes: SavedVersions<StoredCode>;
  readonly inbox: Inbox;

  readonly #app: App;
  readonly #areas = new Areas(window, {
    onFault: (fault) => this.#report(fault),
    onStored: (key, value) => this.#protect(key, value),
  });
  #fault: Fault | null = null;
  #timers: number[] = [];
  #hasAskedToPersist = false;

  constructor(app: App) {
    this.#app = app;
    this.drafts = new Drafts(app, this.#areas);
    this.codes = new SavedVersions(this.#areas, CODES);
    this.inbox = new Inbox(this.#areas);
    app.on("language", () => this.#report(this.#fault));
  }

  get areas(): Areas {
    return this.#areas;
  }

  get language(): string | null {
    return this.#areas.read("localStorage", "language", isString);
  }

  set language(tag: string) {
    this.#areas.write("localStorage", "language", tag);
  }

  hasPassed(problem: string): boolean {
    return this.#areas.read("localStorage", `passed.${problem}`, isTrue) ?? false;
  }

  markPassed(problem: string): void {
    this.#areas.write("localStorage", `passed.${problem}`, true);
  }

  /** Their titles, by their ids. */
  get ownProblems(): Map<string, Translated<string>> {
    const problems = new Map<string, Translated<string>>();
    for (const key of this.#areas.keys("localStorage", OWN_TITLE)) {
      const title = this.#areas.read("localStorage", key, isTitle);
      if (title) problems.set(key.slice(OWN_TITLE.length), title);
    }
    return problems;
  }

  /** The id of the table of marks that this tab has last had on show. */
  get lastTable(): string | null {
    return this.#areas.read("sessionStorage", "lastTable", isString);
  }

  set lastTable(id: string | null) {
    if (id) this.#areas.write("sessionStorage", "lastTable", id);
    else this.#areas.remove("sessionStorage", "lastTable");
  }

  /** By their ids, the latest first. */
  homeworkUnder(start: string): [id: string, homework: StoredHomework][] {
    return this.#areas
      .keys("localStorage", start)
      .flatMap((key): [string, StoredHomework][] => {
        const homework = this.#areas.read("localStorage", key, isStoredHomework);
        return homework ? [[key.slice(start.length), homework]] : [];
      })
      .sort(([, one], [, other]) => other.time - one.time);
  }

  /** Homework's own rules have code of their own, since next week's may be for the same game. */
  codeKeyOf(exercise: Exercise): string {
    const isSet =
      exercise.variant && this.homeworkUnder(HOMEWORK).some(([, each]) => includes(each, exercise));
    return isSet ? exerciseId(exercise) : exercise.problem;
  }

  get lessonPlace(): string | null {
    return this.#areas.read("localStorage", "lesson", isString);
  }

  set lessonPlace(place: string) {
    this.#areas.write("localStorage", "lesson", place);
  }

  /** A key for each, so that two tabs never overwrite each other's progress. */
  get placesLearnt(): string[] {
    return this.#areas.keys("localStorage", LEARNT).map((key) => key.slice(LEARNT.length));
  }

  markLearnt(place: string): void {
    this.#areas.write("localStorage", LEARNT + place, true);
  }

  /** Puts back what was saved, and saves every change from then on. */
  resume(): void {
    const app = this.#app;
    for (const [id, title] of this.ownProblems) app.titles.set(id, title);
    app.run((workspace) => {
      this.drafts.restore();
      const current =
        this.#areas.read("sessionStorage", "current", isString) ??
        this.#areas.read("localStorage", "current", isString);
      workspace.select(current ?? app.summary.problem);
      if (this.#areas.read("sessionStorage", "hidesAnswers", isBoolean))
        workspace.hideAnswers(true);
    });

    app.on("summary", () => {
      this.drafts.catchUp();
      for (const timer of this.#timers) clearTimeout(timer);
      // A task for each storage, since a long text is slow to write.
      const halves = [() => this.drafts.pin(), () => this.save()];
      this.#timers = halves.map((half) => window.setTimeout(half, SAVE_DELAY_MS));
    });
    const leave = () => {
      this.save();
      this.#areas.overflow.flush();
    };
    // The first leaves IndexedDB more time, but iOS has only the others.
    for (const event of ["beforeunload", "pagehide"]) addEventListener(event, leave);
    document.addEventListener("visibilitychange", leave);
  }

  save(): void {
    const { saved, displaced } = this.drafts.save();
    for (const area of ["sessionStorage", "localStorage"] as const)
      this.#areas.write(area, "current", this.#app.summary.problem);
    // A reload in front of a class must not give the answer away.
    this.#areas.write("sessionStorage", "hidesAnswers", this.#app.summary.hidesAnswers);

    if (saved.includes(false)) this.#report("storage_failed");
    else if (saved.length > 0 && this.#fault === "storage_failed") this.#report(null);
    const areKept = displaced.every((kept) => this.drafts.versions.isSaved(kept));
    if (displaced.length > 0) notify(this.#app.say(areKept ? "input_kept" : "input_not_kept"));
    this.#app.tell("saved");
  }

  /** A browser may clear storage that is not persistent. Firefox puts the question to the user. */
  #protect(key: string, value: unknown): void {
    if (this.#hasAskedToPersist || !isWork(key, value)) return;
    this.#hasAskedToPersist = true;
    // It is missing over plain HTTP.
    navigator.storage?.persist().catch(() => {});
  }

  #report(fault: Fault | null): void {
    this.#fault = fault;
    setText(byId("storage"), fault ? this.#app.say(fault) : "");
  }
}
