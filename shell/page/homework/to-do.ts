// The homework that a student has opened, and how far they have got with it.
import type { Code } from "../../languages/list.ts";
import type { Exercise } from "../../sandbox/protocol.ts";
import type { CodeApp } from "../code/words.ts";
import { goTo, showExercise } from "../place.ts";
import { isString } from "../storage/areas.ts";
import { HOMEWORK, type Store } from "../storage/store.ts";
import { type Homework, hashOf, idOf, includes } from "./homework.ts";

const keyOf = ({ problem, variant }: Exercise) => (variant ? `${problem} ${variant}` : problem);

export class ToDo {
  readonly #app: CodeApp;
  readonly #store: Store;
  /** Kept here too, so that it works where storage is blocked. */
  #latest: Homework | undefined;
  readonly #passes = new Map<string, string>();

  constructor(app: CodeApp, store: Store) {
    this.#app = app;
    this.#store = store;
  }

  /** The latest that has the problem on show. */
  get onShow(): Homework | undefined {
    const stored = this.#store.homeworkUnder(HOMEWORK).map(([, homework]) => homework);
    const { exercise } = this.#app;
    return [this.#latest ?? [], stored].flat().find((homework) => includes(homework, exercise));
  }

  find(id: string): Homework | undefined {
    return new Map(this.#store.homeworkUnder(HOMEWORK)).get(id);
  }

  /** It opens on its first problem that is yet to be passed, if it has been opened before. */
  open(homework: Homework, how: "load" | "run"): void {
    const { title, problems } = homework;
    const first = (this.find(idOf(homework)) && this.firstToDo(homework)) || problems[0];
    this.#latest = homework;
    const stored = { version: 1, title, problems, time: Date.now() };
    this.#store.areas.write("localStorage", HOMEWORK + idOf(homework), stored);
    if (first) this.show(first, how);
  }

  show(exercise: Exercise, how: "load" | "run" = "load"): void {
    const app = this.#app;
    goTo(app, "code");
    app.run((workspace) => workspace.hideAnswers(true));
    showExercise(app, exercise, null, how);
  }

  close(homework: Homework): void {
    this.#latest = undefined;
    this.#store.areas.remove("localStorage", HOMEWORK + idOf(homework));
    this.#app.wasm.workspace.hideAnswers(false);
    this.#app.redraw();
  }

  firstToDo({ problems }: Homework): Exercise | undefined {
    return problems.find((problem) => !this.hasPassed(problem));
  }

  hasPassed(exercise: Exercise): boolean {
    return this.#passes.has(keyOf(exercise)) || this.#store.hasPassed(keyOf(exercise));
  }

  /** Whether this very code has passed. */
  isPassing(exercise: Exercise, { source }: Code): boolean {
    const key = keyOf(exercise);
    const hash =
      this.#passes.get(key) ??
      this.#store.areas.read("localStorage", `passedcode.${key}`, isString);
    return hash === hashOf(source);
  }

  notePass(exercise: Exercise, { source }: Code): void {
    const key = keyOf(exercise);
    this.#passes.set(key, hashOf(source));
    this.#store.markPassed(key);
    this.#store.areas.write("localStorage", `passedcode.${key}`, hashOf(source));
    this.#app.redraw();
  }
}
