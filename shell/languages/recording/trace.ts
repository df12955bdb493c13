// The text of a recorded run, as core/trace/recording.hpp reads it.
import { ended, type Run } from "../../sandbox/protocol.ts";
import { Stop, type Supervisor } from "../../sandbox/supervise.ts";

/** python/recorder.py has these three too. */
export const FIRST_CELLS = 256;
export const MOST_REPEATS = 1200;
export const LONGEST_TEXT = 80;

const MOST_RECORDS = 60_000;
const MOST_CHARACTERS = 4_000_000;

/** A program's own text must not end a field or a record. */
export function asField(text: string): string {
  return text.slice(0, LONGEST_TEXT).replace(/\p{Cc}/gu, " ");
}

export class TraceWriter {
  #text = "";
  #records = 0;
  #isFull = false;

  /** A full trace ends the run, whose rest could be long and would show nothing. */
  write(records: string, count = 1): void {
    this.#records += count;
    this.#isFull ||= this.#records > MOST_RECORDS || this.#text.length > MOST_CHARACTERS;
    if (this.#isFull) throw new Stop(ended("finished"));
    this.#text += records;
  }

  /** The same supervisor, but what is printed is also recorded. */
  withOutputTraced(supervisor: Supervisor): Supervisor {
    const print = (bytes: Uint8Array) => {
      supervisor.print(bytes);
      this.write(`"\t${asField(new TextDecoder().decode(bytes))}\n`);
    };
    return { ...supervisor, print };
  }

  asLogOf(run: Run): Run {
    const isCut = this.#isFull || run.end === "timedOut" || run.end === "flooded";
    return { ...run, log: this.#text + (isCut ? "!\n" : "") };
  }
}
