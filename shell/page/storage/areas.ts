// The browser's two storages as JSON. They may be blocked, full or corrupt, and never throw here.
import { LargeTexts } from "./large-texts.ts";
import { Overflow } from "./overflow.ts";

export type Area = "localStorage" | "sessionStorage";
export type Fault = "storage_failed" | "storage_corrupt";

export interface Watcher {
  onFault(fault: Fault): void;
  /** Of each value that is found in local storage, or put there. */
  onStored(key: string, value: unknown): void;
}

const PREFIX = "nimbell.v1.";

export const isString = (value: unknown) => typeof value === "string";

export class Areas {
  readonly overflow = new Overflow(
    {
      get: (key) => this.#get("sessionStorage", key),
      set: (key, text) => this.#set("sessionStorage", key, text),
      remove: (key) => this.remove("sessionStorage", key),
      keys: (start) => this.keys("sessionStorage", start),
    },
    new LargeTexts("nimbell.tabs"),
  );

  readonly #storages: Record<Area, Storage>;
  readonly #watcher: Watcher;

  constructor(storages: Record<Area, Storage>, watcher: Watcher) {
    this.#storages = storages;
    this.#watcher = watcher;
  }

  read<Value>(area: Area, key: string, isValid: (value: unknown) => value is Value): Value | null {
    const isShared = area === "localStorage";
    const json = this.#get(area, key) ?? (isShared ? undefined : this.overflow.get(key));
    if (json === undefined) return null;
    const value: unknown = this.#attempt(area, () => JSON.parse(json));
    if (!isValid(value)) {
      this.#watcher.onFault("storage_corrupt");
      return null;
    }
    if (isShared) this.#watcher.onStored(key, value);
    return value;
  }

  write(area: Area, key: string, value: unknown): boolean {
    const fits = this.#set(area, key, JSON.stringify(value));
    if (fits && area === "localStorage") this.#watcher.onStored(key, value);
    return fits;
  }

  /** The tab's own copy, of any size. A stale one would win over the shared one after a reload. */
  writeOrRemove(key: string, value: unknown): void {
    const json = value === null ? null : JSON.stringify(value);
    const fits = json !== null && this.#set("sessionStorage", key, json);
    if (!fits) this.remove("sessionStorage", key);
    this.overflow.set(key, fits ? null : json);
  }

  remove(area: Area, key: string): void {
    this.#attempt(area, (storage) => storage.removeItem(PREFIX + key));
  }

  keys(area: Area, start: string): string[] {
    return (this.#attempt(area, Object.keys) ?? [])
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  }

  #get(area: Area, key: string): string | null {
    return this.#attempt(area, (storage) => storage.getItem(PREFIX + key));
  }

  #set(area: Area, key: string, text: string): boolean {
    return this.#attempt(area, (storage) => storage.setItem(PREFIX + key, text)) !== null;
  }

  /** Even naming a storage throws where it is blocked. */
  #attempt<Result>(area: Area, work: (storage: Storage) => Result): Result | null {
    try {
      return work(this.#storages[area]);
    } catch {
      this.#watcher.onFault("storage_failed");
      return null;
    }
  }
}
