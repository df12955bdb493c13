// One table of marks: its sheet, which is saved at each change, and its results.
import type { MainModule, Row, Sheet } from "../../../build/wasm/marking.mjs";
import type { RecordedRun } from "../../sandbox/protocol.ts";
import type { Report } from "../code/jobs.ts";
import type { Homework } from "../homework/homework.ts";
import { newId } from "../storage/overflow.ts";
import { type Store, TABLE } from "../storage/store.ts";
import { Database, type Key } from "./database.ts";

interface StoredRows {
  /** By which a tab sees that another has changed them. */
  revision: string;
  rows: Row[];
}

/** Without a report, the program's check has only begun so often. */
interface StoredResult {
  report?: Report;
  starts?: number;
}

export class Marks {
  readonly id: string;
  homework: Homework;
  seed: number;
  sheet: Sheet;
  /** The problems that have no generator, as far as is known. */
  readonly withFixedTests = new Set<string>();

  readonly #module: MainModule;
  readonly #store: Store;
  readonly #database: Database;
  #revision = "";
  #isListed = true;
  #lastChange: Promise<unknown> = Promise.resolve();

  constructor(
    module: MainModule,
    store: Store,
    id: string,
    homework: Homework & { seed?: number },
  ) {
    const [least, most] = [module.LEAST_SEED, module.MOST_SEED];
    this.id = id;
    this.homework = { title: homework.title, problems: homework.problems };
    this.seed = homework.seed ?? least + Math.floor(Math.random() * (most - least + 1));
    this.sheet = new module.Sheet(homework.problems, this.seed, []);
    this.#module = module;
    this.#store = store;
    this.#database = new Database(id);
  }

  get isKept(): boolean {
    return this.#isListed && this.#database.isWhole;
  }

  /** Puts it into the list of problems, from where it can be opened again. */
  list(): void {
    const stored = { version: 1, ...this.homework, seed: this.seed, time: Date.now() };
    this.#isListed = this.#store.areas.write("localStorage", TABLE + this.id, stored);
  }

  /** Reads what an earlier visit or another tab has stored. */
  catchUp(): Promise<void> {
    return this.#inTurn(() => this.#load());
  }

  /** One at a time. It settles once the change is saved. */
  change(edit: (sheet: Sheet) => unknown): Promise<void> {
    return this.#inTurn(async () => {
      await this.#load();
      await edit(this.sheet);
      await this.#save();
    });
  }

  /** The results of another seed or of other problems are looked up anew. */
  setUp({ homework = this.homework, seed = this.seed }): Promise<void> {
    return this.change((sheet) => {
      [this.homework, this.seed] = [homework, seed];
      this.#rebuild(sheet.rows());
    });
  }

  delete(): Promise<void> {
    return this.#inTurn(async () => {
      this.#rebuild([]);
      this.#store.areas.remove("localStorage", TABLE + this.id);
      await this.#database.delete();
    });
  }

  /** Gives how often its check has begun before and never ended, or null if another tab has done it. */
  async noteStart(row: Row): Promise<number | null> {
    const key = this.#keyOf("result", row);
    const { starts = 0, report } = (await this.#database.get<StoredResult>(key)) ?? {};
    if (report) this.#take(row, report);
    else await this.#database.put(key, { starts: starts + 1 });
    return report ? null : starts;
  }

  /** Without a report, the check has ended for a reason that is not the program's. */
  noteEnd(row: Row, seed: number, report?: Report): Promise<void> {
    return this.#inTurn(async () => {
      const key = this.#keyOf("result", row, seed);
      if (!report || this.sheet.rows().every(({ source }) => source !== row.source)) {
        if (!(await this.#database.get<StoredResult>(key))?.report)
          await this.#database.delete(key);
        return;
      }
      // A recording is large, and is read only when its program is opened.
      const { recordedRun } = report;
      if (recordedRun)
        await this.#database.put(this.#keyOf("recording", row, seed), { recordedRun });
      await this.#database.put(key, { report: { ...report, recordedRun: null } });
      if (seed === this.seed) this.#take(row, report);
    });
  }

  async reportOf(row: Row): Promise<Report | undefined> {
    const { report } = (await this.#database.get<StoredResult>(this.#keyOf("result", row))) ?? {};
    const recording = await this.#database.get<{ recordedRun: RecordedRun }>(
      this.#keyOf("recording", row),
    );
    return report && { ...report, recordedRun: recording?.recordedRun ?? null };
  }

  /** By the program's text, so that one which is handed in again is not checked again. */
  #keyOf(kind: "result" | "recording", { problem, language, source }: Row, seed = this.seed): Key {
    return [kind, seed, problem, language, source];
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#lastChange.then(work);
    this.#lastChange = done.catch(() => {});
    return done;
  }

  #rebuild(rows: Row[]): void {
    this.sheet.delete();
    this.sheet = new this.#module.Sheet(this.homework.problems, this.seed, rows);
  }

  #take(row: Row, report: Report): void {
    this.sheet.setResults(row, report.en, report.ko);
    if (report.hasFixedTests) this.withFixedTests.add(row.problem);
  }

  async #load(): Promise<void> {
    const stored = await this.#database.get<StoredRows>(["rows"]);
    // Another tab may have deleted it.
    if (
      !stored &&
      this.#revision &&
      this.isKept &&
      !new Map(this.#store.homeworkUnder(TABLE)).has(this.id)
    )
      this.#rebuild([]);
    if (stored && stored.revision !== this.#revision) {
      const listed = new Map(this.#store.homeworkUnder(TABLE)).get(this.id);
      if (listed) this.homework = { title: listed.title, problems: listed.problems };
      this.seed = listed?.seed ?? this.seed;
      this.#revision = stored.revision;
      this.#rebuild(stored.rows);
    }
    await this.#takeStoredResults();
  }

  async #takeStoredResults(): Promise<void> {
    for (const row of this.sheet.waiting()) {
      const { report } = (await this.#database.get<StoredResult>(this.#keyOf("result", row))) ?? {};
      if (report) this.#take(row, report);
    }
  }

  async #save(): Promise<void> {
    const rows = this.sheet.rows();
    this.#revision = newId();
    this.list();
    await this.#database.put(["rows"], { revision: this.#revision, rows });
    await this.#takeStoredResults();
    // Nothing is left of a program that has been removed.
    const sources = new Set<unknown>(rows.map(({ source }) => source));
    for (const key of await this.#database.keys()) {
      if (key[0] !== "rows" && !sources.has(key.at(-1))) await this.#database.delete(key);
    }
  }
}
