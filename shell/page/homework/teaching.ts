// Leads a teacher's hand-ins and addresses to a table of marks.
import type { Tables } from "../code/tables.ts";
import type { CodeApp } from "../code/words.ts";
import { notify } from "../dom.ts";
import { type Brought, isBatch } from "../files.ts";
import type { Marking } from "../marking/marking.ts";
import { isDraft } from "../problems/collection.ts";
import type { Problems } from "../problems/problems.ts";
import type { Store } from "../storage/store.ts";
import { type Homework, includes } from "./homework.ts";
import type { ToDo } from "./to-do.ts";

/** Whether the user was in My code when they brought it. */
export type BroughtFrom = "here" | "elsewhere";

export class Teaching {
  readonly #app: CodeApp;
  readonly #store: Store;
  readonly #problems: Problems;
  readonly #tables: Tables;
  readonly #toDo: ToDo;
  #lastInLine: Promise<unknown> = Promise.resolve();

  constructor(app: CodeApp, store: Store, problems: Problems, tables: Tables, toDo: ToDo) {
    this.#app = app;
    this.#store = store;
    this.#problems = problems;
    this.#tables = tables;
    this.#toDo = toDo;
  }

  /** Whether a lone program is a late hand-in, and not the user's own code. */
  awaitsHandIns(from: BroughtFrom): boolean {
    return this.#app.marks !== null || (from === "elsewhere" && this.#store.lastTable !== null);
  }

  /** Shows a table, and adds the files to it, unless they are a problem. */
  mark(files: Brought[], from: BroughtFrom): Promise<void> {
    return this.#withTable(async (load) => {
      if (isBatch(files) && (await this.#problems.take(files, !isDraft(this.#app.opened)))) return;
      const marking = await load();
      await marking?.take(files, this.#usualTable(marking, from));
    });
  }

  /** `row` is the one whose program is to be shown. */
  follow(id: string, row?: number): Promise<void> {
    return this.#withTable(async (load) => {
      if ((await (await load())?.follow(id, row)) === false) notify(this.#app.say("table_missing"));
    });
  }

  create(homework: Homework): Promise<void> {
    return this.#withTable(async (load) => (await load())?.create(homework));
  }

  /** Its homework, or the id of one that there is. */
  #usualTable(marking: Marking, from: BroughtFrom): Homework | string {
    const { exercise, titles } = this.#app;
    const last = this.#store.lastTable ?? "";
    const marked = marking.homeworkOf(last);
    if (marked && from === "elsewhere") return last;
    const homework = this.#toDo.onShow;
    if (!homework && marked && includes(marked, exercise)) return last;
    const title = titles.get(exercise.problem) ?? { en: "", ko: "" };
    return homework ?? { title: "", problems: [{ ...exercise, ...title }] };
  }

  /** In turn, so that hand-ins keep the order in which they were brought. */
  #withTable(work: (load: () => Promise<Marking | undefined>) => Promise<unknown>): Promise<void> {
    const app = this.#app;
    // At once, so that a file which is dropped during the wait does not land in the editor.
    app.marks ??= { id: "", title: "" };
    app.redraw();
    const done = this.#lastInLine
      .then(() => work(async () => (await this.#tables.load())?.marking))
      .catch(reportError)
      .then(() => {
        if (done !== this.#lastInLine || app.marks?.id !== "") return;
        app.marks = null;
        app.redraw();
      });
    this.#lastInLine = done;
    return done;
  }
}
