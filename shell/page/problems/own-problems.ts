// The problems that the user has opened or made, which the browser keeps until they are removed.
// docs/links.md has the format.
import { createStore, del, get, set, type UseStore } from "idb-keyval";
import type { Folder, Translated } from "../../sandbox/protocol.ts";
import { OWN_TITLE, type Store } from "../storage/store.ts";

const VERSION = 1;

export class OwnProblems {
  readonly #store: Store;
  /** Those that the browser would not keep. */
  readonly #unsaved = new Map<string, Folder>();
  #opened: UseStore | undefined;

  constructor(store: Store) {
    this.#store = store;
  }

  get ids(): string[] {
    return [...new Set([...this.#store.ownProblems.keys(), ...this.#unsaved.keys()])];
  }

  isSaved(id: string): boolean {
    return !this.#unsaved.has(id);
  }

  async get(id: string): Promise<Folder | undefined> {
    const stored = this.#unsaved.get(id) ?? (await this.#attempt((files) => get(id, files)));
    return stored && { name: stored.name, files: stored.files };
  }

  /** Gives whether it will outlast the page. */
  async put(id: string, title: Translated<string>, folder: Folder): Promise<boolean> {
    const write = (files: UseStore) =>
      set(id, { version: VERSION, ...folder }, files).then(() => true);
    const isSaved =
      (await this.#attempt(write)) &&
      this.#store.areas.write("localStorage", OWN_TITLE + id, title);
    if (isSaved) this.#unsaved.delete(id);
    else this.#unsaved.set(id, folder);
    return Boolean(isSaved);
  }

  async remove(id: string): Promise<void> {
    this.#unsaved.delete(id);
    for (const key of [OWN_TITLE, "passed.", "passedcode.", "owninput."])
      this.#store.areas.remove("localStorage", key + id);
    await this.#attempt((files) => del(id, files));
  }

  /** Even naming the database throws where it is blocked. */
  async #attempt<Result>(work: (files: UseStore) => Promise<Result>): Promise<Result | undefined> {
    try {
      this.#opened ??= createStore("nimbell.problems", "files");
      return await work(this.#opened);
    } catch {
      return undefined;
    }
  }
}
