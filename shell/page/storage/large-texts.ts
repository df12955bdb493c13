// Texts that are too large for a history entry or for session storage, in an IndexedDB database.
// A Blob in an entry would be simpler, but Chromium and WebKit lose it once the entry is left.

const TEXTS = "texts";
const MOST_TEXTS = 20;

/** The page must start even if the database never answers. */
const TIMEOUT_MS = 10_000;

/** The time is in the key, since Chromium copies a value again to index it. */
type Key = [time: number, name: string];

const keyOf = (name: string, keys: Key[]) => keys.findLast((key) => key[1] === name);

export class LargeTexts {
  readonly #name: string;
  /** Opened ahead of need, since a page that is being left cannot wait for that. */
  #database: IDBDatabase | undefined;
  #opening: Promise<IDBDatabase>;
  /** The names that this page has used, each with its text until the database has that. */
  readonly #taken = new Map<string, string | null>();

  constructor(name: string) {
    this.#name = name;
    this.#opening = this.#open();
    // A failure is reported by the first call that needs the database.
    this.#opening.catch(() => {});
  }

  /** Whether this page has put or fetched it. */
  knows(name: string): boolean {
    return this.#taken.has(name);
  }

  /** The write is under way when this returns. It fails if the browser refuses the text. */
  async put(name: string, text: string): Promise<void> {
    this.#taken.set(name, text);
    await this.#transact((texts) => texts.put(text, [Date.now(), name]));
    if (this.#taken.get(name) === text) this.#taken.set(name, null);

    const keys = await this.#keys();
    const latest = keys.filter((key) => key === keyOf(key[1], keys)).slice(-MOST_TEXTS);
    await this.#remove(keys.filter((key) => !latest.includes(key)));
  }

  async fetch(name: string): Promise<string | undefined> {
    const read = async () => {
      const key = keyOf(name, await this.#keys());
      return key && (await this.#transact((texts) => texts.get(key))).result;
    };
    const text: string | undefined =
      this.#taken.get(name) ??
      (await new Promise((resolve) => {
        read().then(resolve, () => resolve(undefined));
        setTimeout(resolve, TIMEOUT_MS);
      }));
    if (text && !this.knows(name)) this.#taken.set(name, null);
    return text;
  }

  async delete(name: string): Promise<void> {
    await this.#remove((await this.#keys()).filter((key) => key[1] === name));
  }

  async #open(): Promise<IDBDatabase> {
    const request = indexedDB.open(this.#name);
    request.onupgradeneeded = () => request.result.createObjectStore(TEXTS);
    await new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
    const database = request.result;
    // Or this tab would hold up another that upgrades or deletes it.
    database.onversionchange = () => database.close();
    // Safari drops the connections of a tab in the background.
    database.onclose = () => {
      this.#database = undefined;
      this.#opening = this.#open();
    };
    this.#database = database;
    return database;
  }

  /** Oldest first. */
  async #keys(): Promise<Key[]> {
    return (await this.#transact((texts) => texts.getAllKeys())).result as Key[];
  }

  #remove(keys: Key[]): Promise<unknown> {
    return this.#transact((texts) => keys.map((key) => texts.delete(key)));
  }

  /** Commits at once, since an open transaction of a page that is left holds up the next page's. */
  async #transact<Result>(work: (texts: IDBObjectStore) => Result): Promise<Result> {
    const transaction = (this.#database ?? (await this.#opening)).transaction(TEXTS, "readwrite");
    const result = work(transaction.objectStore(TEXTS));
    transaction.commit();
    await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
    return result;
  }
}
