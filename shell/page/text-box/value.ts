// The value of a textarea that is not on show.

/** A little over the judge's largest deal. Even unseen, each line costs Chromium a microsecond. */
const MOST_LINES = 40_000;

/** Putting in a longer text deserves a task of its own. */
const LONGEST_AT_ONCE = 2_000_000;

/** Between edits, after which the user has stopped typing. */
const PAUSE_MS = 400;

function hasTooManyLines(text: string): boolean {
  let at = 0;
  for (let lines = 0; lines < MOST_LINES; lines++) {
    at = text.indexOf("\n", at) + 1;
    if (at === 0) return false;
  }
  return true;
}

/**
 * Until a text has really been put into the textarea, a property of its own lends it to scripts.
 */
export class HiddenValue {
  readonly #box: HTMLTextAreaElement;
  #timer = 0;

  constructor(box: HTMLTextAreaElement) {
    this.#box = box;
  }

  set(text: string, mayWait: boolean): void {
    if (hasTooManyLines(text)) {
      this.#put("");
      this.#lend(text);
    } else if (mayWait || text.length > LONGEST_AT_ONCE) {
      this.#lend(text);
      this.#timer = window.setTimeout(() => this.#put(this.#box.value), PAUSE_MS);
    } else {
      this.#put(text);
    }
  }

  #put(text: string): void {
    clearTimeout(this.#timer);
    Reflect.deleteProperty(this.#box, "value");
    this.#box.value = text;
  }

  #lend(text: string): void {
    clearTimeout(this.#timer);
    const real = (): string => Reflect.get(HTMLTextAreaElement.prototype, "value", this.#box);
    const stale = real();
    Object.defineProperty(this.#box, "value", {
      configurable: true,
      // A script may have gone past this property, to the prototype's.
      get: () => (real() === stale ? text : real()),
      set: (next: string) => this.#put(next),
    });
  }
}
