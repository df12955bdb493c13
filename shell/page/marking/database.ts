// Where the browser keeps one table's programs and results. docs/links.md has the format.
import { createStore, del, get, promisifyRequest, set, type UseStore } from "idb-keyval";

export type Key = (string | number)[];

const VERSION = 1;

let opened: UseStore | undefined;

export class Database {
  readonly #table: string;
  /** What the browser would not keep. */
  readonly #unsaved = new Map<string, object>();

  constructor(table: string) {
    this.#table = table;
  }

  get isWhole(): boolean {
    return this.#unsaved.size === 0;
  }

  async get<Value>(key: Key): Promise<Value | undefined> {
    const unsaved = this.#unsaved.get(JSON.stringify(key));
    return (
      (unsaved as Value | undefined) ?? this.#attempt((marks) => get([this.#table, ...key], marks))
    );
  }

  /** It settles once the value is safe from a crash, or is known not to be. */
  async put(key: Key, value: object): Promise<void> {
    const write = (marks: UseStore) =>
      set([this.#table, ...key], { version: VERSION, ...value }, marks).then(() => true);
    if (await this.#attempt(write)) this.#unsaved.delete(JSON.stringify(key));
    else this.#unsaved.set(JSON.stringify(key), value);
  }

  async keys(): Promise<Key[]> {
    const keys = await this.#attempt((marks) =>
      marks("readonly", (store) => promisifyRequest(store.getAllKeys(this.#all))),
    );
    return (keys ?? []).map((key) => (key as Key).slice(1));
  }

  /** Without a key, it deletes all. */
  async delete(key?: Key): Promise<void> {
    if (key) this.#unsaved.delete(JSON.stringify(key));
    else this.#unsaved.clear();
    await this.#attempt((marks) => del(key ? [this.#table, ...key] : (this.#all as never), marks));
  }

  /** A list sorts after every string and number. */
  get #all(): IDBKeyRange {
    return IDBKeyRange.bound([this.#table], [this.#table, []]);
  }

  /** Even naming the database throws where it is blocked. */
  async #attempt<Result>(work: (marks: UseStore) => Promise<Result>): Promise<Result | undefined> {
    try {
      opened ??= createStore("nimbell.marks", "marks");
      return await work(opened);
    } catch {
      return undefined;
    }
  }
}
