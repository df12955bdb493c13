// The teacher's tables: which is on show, and which one a hand-in joins.
import type { HandIn, MainModule } from "../../../build/wasm/marking.mjs";
import { runtimeOf } from "../../languages/list.ts";
import { byId, make, notify } from "../dom.ts";
import type { Brought } from "../files.ts";
import { type Homework, idOf, MOST_PROBLEMS, titleOf } from "../homework/homework.ts";
import { showExercise } from "../place.ts";
import { TABLE } from "../storage/store.ts";
import { Gatherer, Refusal } from "./gather.ts";
import type { Host } from "./host.ts";
import { Marks } from "./marks.ts";
import { codeOf } from "./queue.ts";
import { View } from "./view.ts";

/** A load makes a new entry in the browser's history. */
type How = "load" | "run";

export class Marking {
  readonly #host: Host;
  readonly #module: MainModule;
  readonly #views = new Map<string, View>();
  /** These are made only once, since a picker may be open while the rest is drawn again. */
  readonly #pickers = {
    files: this.#picker("marking-files", { multiple: true }),
    folder: this.#picker("marking-folder", { webkitdirectory: true }),
  };

  constructor(host: Host, module: MainModule) {
    this.#host = host;
    this.#module = module;
    byId("marking").after(...Object.values(this.#pickers));
    host.app.on("summary", () => this.#onShow?.draw());
    addEventListener("beforeunload", (event) => {
      if ([...this.#views.values()].some(({ marks }) => !marks.isKept)) event.preventDefault();
    });
  }

  get homeworkOnShow(): Homework | undefined {
    return this.#onShow?.marks.homework;
  }

  /** Of a table that this browser has. */
  homeworkOf(id: string): Homework | undefined {
    return this.#find(id)?.marks.homework;
  }

  /** Makes a table that is kept even while it is empty. */
  async create(homework: Homework): Promise<void> {
    const view = this.#viewFor(homework);
    await this.#show(view, "load");
    view.marks.list();
  }

  /** For an address. It gives whether this browser has that table. */
  async follow(id: string, row?: number): Promise<boolean> {
    const view = this.#find(id);
    if (!view) return false;
    await this.#show(view, "run");
    if (row !== undefined) await this.#openRow(view, row, "run");
    return true;
  }

  /** Files join the table that their record names, or the one on show, or else that of `usual`. */
  async take(files: Brought[], usual: Homework | string): Promise<void> {
    const { language } = this.#host.app;
    const shown = this.#onShow;
    const fallback = () => (typeof usual === "string" ? this.#find(usual) : this.#viewFor(usual));
    if (files.length === 0) {
      const view = shown ?? fallback();
      return view && this.#show(view, "load");
    }
    const gatherer = new Gatherer(this.#module);
    const listing = gatherer.list(files, language);
    const named = await this.#homeworkIn(await listing.catch(() => null));
    const own = named && (shown ? this.#find(idOf(named)) : this.#viewFor(named));
    const view = own ?? shown ?? fallback();
    if (!view) return gatherer.close();
    view.reading++;
    view.refusal = "";
    await this.#show(view, "load");
    const adding = view.marks
      .change((sheet) => listing.then(() => gatherer.addTo(sheet, language)))
      .catch((error: unknown) => {
        view.refusal = error instanceof Refusal ? error.message : String(error);
      })
      .finally(() => {
        view.reading--;
        gatherer.close();
      });
    void view.after(adding);
    await adding;
  }

  get #onShow(): View | undefined {
    return this.#views.get(this.#host.app.marks?.id ?? "");
  }

  #find(id: string): View | undefined {
    const stored = new Map(this.#host.store.homeworkUnder(TABLE)).get(id);
    return this.#views.get(id) ?? (stored && this.#add(id, stored));
  }

  #viewFor(homework: Homework): View {
    return this.#find(idOf(homework)) ?? this.#add(idOf(homework), homework);
  }

  /** Without any problem that this browser lacks. */
  async #homeworkIn(record: HandIn | null): Promise<Homework | undefined> {
    const { homeworkOf } = this.#host;
    const known = [];
    for (const program of record?.programs.slice(0, MOST_PROBLEMS) ?? [])
      if (typeof (await homeworkOf("", [program])) !== "string") known.push(program);
    const homework = await homeworkOf(record?.homework ?? "", known);
    return typeof homework === "string" ? undefined : homework;
  }

  #add(id: string, homework: Homework): View {
    const { store, showCode } = this.#host;
    const view: View = new View(
      this.#host,
      this.#module,
      new Marks(this.#module, store, id, homework),
      {
        openRow: (row) => this.#openRow(view, row, "load"),
        pick: (kind) => this.#pickers[kind].click(),
        onDeleted: () => {
          this.#views.delete(id);
          store.lastTable = null;
          showCode(null);
        },
      },
    );
    this.#views.set(id, view);
    return view;
  }

  async #show(view: View, how: How): Promise<void> {
    const { app, store } = this.#host;
    const { id, homework } = view.marks;
    const isNew = app.marks?.id !== id || app.marks.row !== undefined;
    await view.marks.catchUp();
    store.lastTable = id;
    showExercise(app, null, { id, title: titleOf(app, homework) }, isNew ? how : "run");
    view.draw();
    if (isNew) byId("marking-title").focus({ preventScroll: true });
    view.resume();
  }

  async #openRow({ marks }: View, at: number, how: How): Promise<void> {
    const { app, showCode } = this.#host;
    const row = marks.sheet.rows()[at];
    const exercise = marks.homework.problems.find(({ problem }) => problem === row?.problem);
    if (!row || !exercise) return;
    const code = codeOf(row);
    const runtime = runtimeOf(code);
    const report = await marks.reportOf(row);
    // The table gives such a notebook no verdict, and says why.
    const isDoubted = row.isDoubtful && report?.en.verdict !== "pass";
    const result = report && runtime && !isDoubted ? { report, code, runtime } : null;
    showExercise(
      app,
      exercise,
      { id: marks.id, title: titleOf(app, marks.homework), row: at },
      how,
    );
    const file = row.isNameless ? row.file : `${row.student} · ${row.file.replace(/.*\//, "")}`;
    showCode({ from: "row", file, code, result });
    const why = marks.sheet.table(app.language).unmarked.find((each) => each.row === at)?.why;
    if (why) notify(why);
  }

  #picker(id: string, kind: Partial<HTMLInputElement>): HTMLInputElement {
    const picker = make("input", { id, type: "file", hidden: true, ...kind });
    picker.addEventListener("change", () => {
      void this.take([...(picker.files ?? [])], "");
      picker.value = "";
    });
    return picker;
  }
}
