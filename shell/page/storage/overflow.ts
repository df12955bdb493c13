// The tab's own values that are too large for session storage. They go to IndexedDB, which takes
// a while, and a browser drops a write that is not over when the page goes. So at that moment
// what is still on its way is packed, and put into session storage after all.

import { packDigits, unpackDigits } from "./digits.ts";
import type { LargeTexts } from "./large-texts.ts";

/** Before a value's key. The first holds its name in the database, and the second the value. */
const LARGE = "large.";
const PACKED = "packed.";

/** Session storage, which does not throw. */
export interface Session {
  get(key: string): string | null;
  set(key: string, text: string): boolean;
  remove(key: string): void;
  keys(start: string): string[];
}

export const newId = () => Math.random().toString(36).slice(2);

export class Overflow {
  readonly #session: Session;
  readonly #largeTexts: LargeTexts;
  /** A duplicated tab has the same session storage, and must not write to the same names. */
  readonly #pageId = newId();
  readonly #values = new Map<string, string>();
  readonly #onTheirWay = new Set<string>();

  constructor(session: Session, largeTexts: LargeTexts) {
    this.#session = session;
    this.#largeTexts = largeTexts;
  }

  /** To come before any get(). Returns whether all that the tab left was there. */
  async load(): Promise<boolean> {
    const keys = this.#session.keys(LARGE).map((key) => key.slice(LARGE.length));
    for (const key of keys) {
      const packed = this.#session.get(PACKED + key);
      const json = packed
        ? unpackDigits(packed).trimEnd()
        : await this.#largeTexts.fetch(this.#session.get(LARGE + key) ?? "");
      if (json) this.#values.set(key, json);
    }
    return this.#values.size === keys.length;
  }

  get(key: string): string | undefined {
    return this.#values.get(key);
  }

  /** Null removes it. */
  set(key: string, json: string | null): void {
    if (json === this.get(key)) return;
    const [before, name] = [this.#session.get(LARGE + key), `${this.#pageId}.${key}`];
    for (const start of [LARGE, PACKED]) this.#session.remove(start + key);
    this.#values.delete(key);
    this.#onTheirWay.delete(key);
    if (json !== null && this.#session.set(LARGE + key, name)) void this.#send(key, name, json);
    if (before && (before !== name || json === null))
      this.#largeTexts.delete(before).catch(() => {});
  }

  /** For when the page may be about to go. */
  flush(): void {
    for (const key of this.#onTheirWay) {
      const packed = packDigits(this.get(key) ?? "");
      if (packed) this.#session.set(PACKED + key, packed);
    }
    this.#onTheirWay.clear();
  }

  async #send(key: string, name: string, json: string): Promise<void> {
    this.#values.set(key, json);
    this.#onTheirWay.add(key);
    try {
      await this.#largeTexts.put(name, json);
    } catch {
      return; // It is left to flush().
    }
    if (this.get(key) !== json) return;
    this.#onTheirWay.delete(key);
    this.#session.remove(PACKED + key);
  }
}
