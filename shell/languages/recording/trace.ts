// The text of a recorded run, as core/trace/recording.hpp reads it.
import { ended, type Run } from "../../sandbox/protocol.ts";
import { Stop, type Supervisor } from "../../sandbox/supervise.ts";

/** python/recorder.py has these two too. */
export const FIRST_CELLS = 256;
export const LONGEST_TEXT = 80;

const MOST_CHARACTERS = 6_000_000;

/** A program's own text must not end a field or a record. */
export function asField(text: string): string {
  return text
    .slice(0, LONGEST_TEXT)
    .replaceAll("\n", "\\n")
    .replace(/\p{Cc}/gu, " ");
}

export class TraceWriter {
  readonly #outline: string;
  #text = "";

  constructor(outline: string) {
    this.#outline = outline;
  }

  get #isFull(): boolean {
    return this.#text.length > MOST_CHARACTERS;
  }

  /** A full trace ends the run, whose rest could be long and would show nothing. */
  write(records: string): void {
    if (this.#isFull) throw new Stop(ended("finished"));
    this.#text += records;
  }

  /** The same supervisor, but what is printed is also recorded. */
  withOutputTraced<Own extends Supervisor>(supervisor: Own): Own {
    const print = (bytes: Uint8Array) => {
      supervisor.print(bytes);
      this.write(`"\t${bytes.length}\t${asField(new TextDecoder().decode(bytes))}\n`);
    };
    return { ...supervisor, print };
  }

  asLogOf(run: Run): Run {
    const isCut = this.#isFull || run.end === "timedOut" || run.end === "flooded";
    return { ...run, log: this.#outline + this.#text + (isCut ? "!\n" : "") };
  }
}
