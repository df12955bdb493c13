// Watches one run of a program, in any language: its output, its time and how it ends.
// Its logs are as core/check/logs/logs.hpp describes them.
import { ended, type Limits, MEMORY_GRACE, type Obstacle, type Run } from "./protocol.ts";

const MOST_OUTPUT = 2 ** 20;

/** Of a longer log, this much is kept from each end, since a crash is reported last. */
const LOG_END = 2 ** 15;

export const MEGABYTE = 2 ** 20;

// A JavaScript program shares this file's globals, and may replace any of them. So nothing that
// decides a run's time or its end may be looked up, or iterated over, once the program has started.
const now = performance.now.bind(performance);
const STACK_OVERFLOW = /call stack|too much recursion/i;
const findStackOverflow = STACK_OVERFLOW.exec.bind(STACK_OVERFLOW);

/** Thrown through the program's own frames, to end it at once. */
export class Stop {
  readonly run: Run;

  constructor(end: Run["end"], log?: string, obstacle?: Obstacle) {
    this.run = ended(end, log, obstacle);
  }
}

export interface Supervisor {
  print(bytes: Uint8Array): void;
  printError(bytes: Uint8Array): void;
  /**
   * Whether the run is out of time or has printed too much. `grown` is its added memory, in bytes.
   */
  mustStop(grown: number): boolean;
}

export function outOfMemory(): Stop {
  return new Stop("crashed", "out of memory");
}

export function fileNote(name: string): string {
  return `nimbell: opens the file '${name}'\n`;
}

/** For a run with the obstacle "feature". */
export function missingNote(name: string): string {
  return `nimbell: lacks '${name}'\n`;
}

/** Browsers agree on neither the class nor the words of a stack overflow. */
export function isStackOverflow(cause: unknown): boolean {
  return cause instanceof Error && findStackOverflow(cause.message) !== null;
}

/**
 * Grows a memory. Passing `most` is the fault of the program, and any other failure that of the
 * browser.
 */
export function grow(memory: WebAssembly.Memory, pages: number, most: number): number {
  if (memory.buffer.byteLength + pages * 2 ** 16 > most) throw outOfMemory();
  try {
    return WebAssembly.Memory.prototype.grow.call(memory, pages);
  } catch {
    throw new Stop("crashed", "", "memory");
  }
}

function endingOf(cause: unknown): Run {
  if (cause instanceof Stop) return cause.run;
  if (isStackOverflow(cause)) return ended("crashed", "", "recursion");
  if (!(cause instanceof WebAssembly.RuntimeError)) throw cause;
  // The one trap stands for abort(), and for whatever the compiler proved to be undefined.
  return ended(
    "crashed",
    cause.message.replace(/^unreachable.*/i, "abort, or undefined behaviour"),
  );
}

function endingOfRunning(program: () => number): Run {
  try {
    const status = program();
    return status === 0 ? ended("finished") : ended("crashed", `exit ${status}`);
  } catch (cause) {
    return endingOf(cause);
  }
}

class TextBuffer {
  text = "";
  readonly #decoder = new TextDecoder("utf-8", { ignoreBOM: true });

  add(bytes: Uint8Array): void {
    this.text += this.#decoder.decode(bytes, { stream: true });
  }
}

export interface Supervision extends Supervisor {
  /**
   * Runs what is left of the program, which returns its exit status, and describes the whole run.
   */
  conclude(program: () => number): Run;
}

/** Its clock starts at once. */
export function supervision({ seconds, megabytes }: Limits): Supervision {
  const [output, log] = [new TextBuffer(), new TextBuffer()];
  const start = now();
  const elapsed = () => (now() - start) / 1000;
  const hasFlooded = () => output.text.length > MOST_OUTPUT;
  return {
    print(bytes) {
      output.add(bytes.subarray(0, MOST_OUTPUT + 1));
      // A flood goes on past the limit, so that the next poll can stop it and tell its line.
      if (output.text.length > 4 * MOST_OUTPUT) throw new Stop("flooded");
    },
    printError(bytes) {
      log.add(bytes);
      if (log.text.length > 4 * LOG_END)
        log.text = `${log.text.slice(0, LOG_END)}\n…\n${log.text.slice(-LOG_END)}`;
    },
    mustStop(grown) {
      const isFillingMemory = grown > MEMORY_GRACE.share * megabytes * MEGABYTE;
      return hasFlooded() || elapsed() > seconds + (isFillingMemory ? MEMORY_GRACE.seconds : 0);
    },
    conclude(program) {
      let ending = endingOfRunning(program);
      if (hasFlooded()) ending = ended("flooded");
      else if (ending.end === "finished" && elapsed() > seconds) ending = ended("timedOut");
      return {
        ...ending,
        output: output.text.slice(0, MOST_OUTPUT),
        log: [ending.log, log.text].filter(Boolean).join("\n"),
        seconds: elapsed(),
      };
    },
  };
}

/** The program returns its exit status. */
export function supervise(limits: Limits, program: (supervisor: Supervisor) => number): Run {
  const supervisor = supervision(limits);
  return supervisor.conclude(() => program(supervisor));
}
