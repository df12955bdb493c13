// The browser's two storages as JSON. They may be blocked, full or corrupt, and never throw here.

export type Area = "localStorage" | "sessionStorage";
export type Fault = "storage_failed" | "storage_corrupt";

const PREFIX = "nimbell.v1.";

export class Areas {
  readonly #storages: Record<Area, Storage>;
  readonly #onFault: (fault: Fault) => void;

  constructor(storages: Record<Area, Storage>, onFault: (fault: Fault) => void) {
    this.#storages = storages;
    this.#onFault = onFault;
  }

  read<Value>(area: Area, key: string, isValid: (value: unknown) => value is Value): Value | null {
    const json = this.#attempt(area, (storage) => storage.getItem(PREFIX + key));
    if (json === null) return null;
    const value: unknown = this.#attempt(area, () => JSON.parse(json));
    if (isValid(value)) return value;
    this.#onFault("storage_corrupt");
    return null;
  }

  write(area: Area, key: string, value: unknown): boolean {
    const json = JSON.stringify(value);
    return this.#attempt(area, (storage) => storage.setItem(PREFIX + key, json)) !== null;
  }

  /** For the tab's own copy, where a stale one would win over the shared one after a reload. */
  writeOrRemove(key: string, value: unknown): void {
    if (value === null || !this.write("sessionStorage", key, value))
      this.remove("sessionStorage", key);
  }

  remove(area: Area, key: string): void {
    this.#attempt(area, (storage) => storage.removeItem(PREFIX + key));
  }

  keys(area: Area, start: string): string[] {
    return (this.#attempt(area, Object.keys) ?? [])
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  }

  /** Even naming a storage throws where it is blocked. */
  #attempt<Result>(area: Area, work: (storage: Storage) => Result): Result | null {
    try {
      return work(this.#storages[area]);
    } catch {
      this.#onFault("storage_failed");
      return null;
    }
  }
}
