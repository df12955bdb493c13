// Watches one run of a program, in any language: its output, its time and how it ends.
import { beyond, crashOf, ended, type Run, type RunLimits } from "./protocol.ts";

export const MEGABYTE = 2 ** 20;

// A JavaScript program shares this file's globals, and may replace any of them. So nothing that
// decides a run's time or its end may be looked up, or iterated over, once the program has started.
const now = performance.now.bind(performance);
const STACK_OVERFLOW = /call stack|too much recursion/i;
const findStackOverflow = STACK_OVERFLOW.exec.bind(STACK_OVERFLOW);

export const MILLISECONDS_A_SAMPLE = 10;

/** Between two polls there may be a long call, but also a stall of the machine. */
const MOST_SAMPLES_A_POLL = 10;

/** Thrown through the program's own frames, to end it at once. */
export class Stop {
  readonly run: Run;

  constructor(run: Run) {
    this.run = run;
  }
}

/** How far a run has got. */
export type Progress = Pick<Run, "seconds" | "samples">;

export interface Supervisor {
  progress(): Progress;
  print(bytes: Uint8Array): void;
  printError(bytes: Uint8Array): void;
  /**
   * Whether the run is out of time or has printed too much. `grown` is its added memory, in bytes.
   * `runningLine` is asked only when a sample is due.
   */
  mustStop(grown: number, runningLine?: () => number | null | undefined): boolean;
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
  if (memory.buffer.byteLength + pages * 2 ** 16 > most) throw new Stop(crashOf("outOfMemory"));
  try {
    return WebAssembly.Memory.prototype.grow.call(memory, pages);
  } catch {
    throw new Stop(beyond("memory"));
  }
}

function endingOf(cause: unknown): Run {
  if (cause instanceof Stop) return cause.run;
  if (isStackOverflow(cause)) return beyond("recursion");
  if (!(cause instanceof WebAssembly.RuntimeError)) throw cause;
  // The one trap stands for abort(), and for whatever the compiler proved to be undefined.
  return crashOf(
    "signal",
    cause.message.replace(/^unreachable.*/i, "abort, or undefined behaviour"),
  );
}

function endingOfRunning(program: () => number): Run {
  try {
    const status = program();
    return status === 0 ? ended("finished") : crashOf("exitStatus", `${status}`);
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

/** Its clock starts at once, and goes on from any progress that an earlier run has made for it. */
export function supervision(limits: RunLimits, earlier?: Progress): Supervision {
  const { seconds, megabytes, outputBytes, logBytes } = limits;
  const [output, log] = [new TextBuffer(), new TextBuffer()];
  let sampledUntil = now();
  const start = sampledUntil - 1000 * (earlier?.seconds ?? 0);
  const elapsed = () => (now() - start) / 1000;
  const hasFlooded = () => output.text.length > outputBytes;
  const samples = earlier?.samples.slice() ?? [];
  const sample = (runningLine?: () => number | null | undefined) => {
    const due = ((now() - sampledUntil) / MILLISECONDS_A_SAMPLE) | 0;
    sampledUntil += due * MILLISECONDS_A_SAMPLE;
    const line = due > 0 && runningLine?.();
    for (let i = 0; line && i < due && i < MOST_SAMPLES_A_POLL; i++) samples[samples.length] = line;
  };
  return {
    progress: () => ({ seconds: elapsed(), samples: samples.slice() }),
    print(bytes) {
      output.add(bytes.subarray(0, outputBytes + 1));
      // A flood goes on past the limit, so that the next poll can stop it and tell its line.
      if (output.text.length > 4 * outputBytes) throw new Stop(ended("flooded"));
    },
    printError(bytes) {
      log.add(bytes);
      if (log.text.length > 3 * logBytes)
        log.text = `${log.text.slice(0, logBytes)}\n…\n${log.text.slice(-logBytes)}`;
    },
    mustStop(grown, runningLine) {
      sample(runningLine);
      const isFillingMemory = grown > limits.memoryGraceShare * megabytes * MEGABYTE;
      return (
        hasFlooded() || elapsed() > seconds + (isFillingMemory ? limits.memoryGraceSeconds : 0)
      );
    },
    conclude(program) {
      let ending = endingOfRunning(program);
      if (hasFlooded()) ending = ended("flooded", { line: ending.line });
      else if (ending.end === "finished" && elapsed() > seconds) ending = ended("timedOut");
      return {
        ...ending,
        output: output.text.slice(0, outputBytes),
        log: ending.log + log.text,
        seconds: elapsed(),
        samples,
      };
    },
  };
}

/** The program returns its exit status. */
export function supervise(
  limits: RunLimits,
  program: (supervisor: Supervisor) => number,
  earlier?: Progress,
): Run {
  const supervisor = supervision(limits, earlier);
  return supervisor.conclude(() => program(supervisor));
}
