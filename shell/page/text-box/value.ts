// The value of a textarea that is not on show.
import { afterPaint } from "../dom.ts";

/** A little over the judge's largest deal. Even unseen, each line costs Chromium a microsecond. */
const MOST_LINES = 40_000;

/** Putting in a longer text would hold the page up just as the user turns to it. */
const LONGEST_WITHOUT_PAUSE = 2_000_000;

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
  /** Counts the texts, so that one that waits gives way to a later one. */
  #turn = 0;

  constructor(box: HTMLTextAreaElement) {
    this.#box = box;
  }

  /** It waits for the answer and then the stage to be painted, and an edit waits for a pause. */
  putLater(text: string, isEdit: boolean): void {
    if (hasTooManyLines(text)) {
      this.put("");
      this.#lend(text);
      return;
    }
    this.#lend(text);
    const turn = this.#turn;
    const put = () => turn === this.#turn && this.put(this.#box.value);
    if (isEdit || text.length > LONGEST_WITHOUT_PAUSE) setTimeout(put, PAUSE_MS);
    else afterPaint(() => afterPaint(put));
  }

  put(text: string): void {
    this.#turn++;
    Reflect.deleteProperty(this.#box, "value");
    this.#box.value = text;
  }

  #lend(text: string): void {
    this.#turn++;
    const real = (): string => Reflect.get(HTMLTextAreaElement.prototype, "value", this.#box);
    const stale = real();
    Object.defineProperty(this.#box, "value", {
      configurable: true,
      // A script may have gone past this property, to the prototype's.
      get: () => (real() === stale ? text : real()),
      set: (next: string) => this.put(next),
    });
  }
}
