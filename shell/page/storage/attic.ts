// The texts of history entries that would hold up the page if they were in the entries themselves.
// A Blob in an entry would be simpler, but Chromium and WebKit lose it once the entry is left.
import { MOST_BROUGHT } from "./shelf.ts";

const TEXTS = "texts";

/** By name, each text for as long as it is only here. */
const taken = new Map<string, string | null>();

let isRefused = false;

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
  });
}

/** The store, its keys from the oldest on, and the key of this name. */
async function search(name: string) {
  const request = indexedDB.open("nimbell.history");
  request.onupgradeneeded = () => request.result.createObjectStore(TEXTS);
  const database = await resultOf(request);
  const texts = database.transaction(TEXTS, "readwrite").objectStore(TEXTS);
  database.close(); // once the transaction is over
  const keys = (await resultOf(texts.getAllKeys())) as [time: number, name: string][];
  return [texts, keys, keys.find((key) => key[1] === name)] as const;
}

/** Returns false once the browser has refused a text. A name stands for one text for good. */
export function putInAttic(name: string, text: string, onRefusal: () => void): boolean {
  if (isRefused || taken.has(name)) return !isRefused;
  taken.set(name, text);
  const refuse = () => {
    isRefused = true;
    onRefusal();
  };
  search(name)
    .then(([texts, keys, key]) => {
      texts.transaction.oncomplete = () => taken.set(name, null);
      texts.transaction.onabort = refuse;
      if (key) return;
      for (const spare of keys.slice(0, 1 - MOST_BROUGHT)) texts.delete(spare);
      // The time is in the key, since Chromium copies a value again to index it.
      texts.put(text, [Date.now(), name]);
    })
    .catch(refuse);
  return true;
}

export async function fetchFromAttic(name: string): Promise<string | undefined> {
  return (
    taken.get(name) ??
    search(name)
      .then(([texts, , key]) => key && resultOf(texts.get(key)))
      .catch(() => undefined)
  );
}
