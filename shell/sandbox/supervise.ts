// Watches one run of a program, in any language: its output, its time and how it ends.
import { ended, type Run } from "./protocol.ts";

const MOST_OUTPUT = 2 ** 20;
const MOST_LOG = 2 ** 16;

/** Beside the stack. */
export const MOST_MEMORY = 2 ** 30;

/** Thrown through the program's own frames, to end it at once. */
export class Stop {
  readonly run: Run;

  constructor(...ending: Parameters<typeof ended>) {
    this.run = ended(...ending);
  }
}

export interface Streams {
  print(bytes: Uint8Array): void;
  complain(bytes: Uint8Array): void;
}

class Recording {
  text = "";
  size = 0;
  readonly #decoder = new TextDecoder("utf-8", { ignoreBOM: true });

  add(bytes: Uint8Array, most: number): void {
    if (this.size < most)
      this.text += this.#decoder.decode(bytes.subarray(0, most - this.size), { stream: true });
    this.size += bytes.length;
  }
}

/** Grows a memory up to a size. Beyond it is the program's fault, and short of it the browser's. */
export function grow(memory: WebAssembly.Memory, pages: number, most: number): number {
  if (memory.buffer.byteLength + pages * 2 ** 16 > most)
    throw new Stop("crashed", `out of memory: more than ${MOST_MEMORY / 2 ** 20} MB`);
  try {
    return WebAssembly.Memory.prototype.grow.call(memory, pages);
  } catch {
    throw new Stop("crashed", "", "memory");
  }
}

function endingOf(cause: unknown): Run {
  if (cause instanceof Stop) return cause.run;
  // Browsers agree on neither the class nor the words of a stack overflow.
  if (/call stack|too much recursion/i.test(String(cause)))
    return ended("crashed", "", "recursion");
  if (!(cause instanceof WebAssembly.RuntimeError)) throw cause;
  // The one trap stands for abort(), and for whatever the compiler proved to be undefined.
  return ended("crashed", cause.message.replace(/^unreachable.*/, "abort, or undefined behaviour"));
}

/** The program returns its exit status. */
export function supervise(program: (streams: Streams) => number): Run {
  const [output, log] = [new Recording(), new Recording()];
  const print = (bytes: Uint8Array) => {
    output.add(bytes, MOST_OUTPUT);
    if (output.size > MOST_OUTPUT) throw new Stop("flooded");
  };

  const before = performance.now();
  let ending: Run;
  try {
    const status = program({ print, complain: (bytes) => log.add(bytes, MOST_LOG) });
    ending = status === 0 ? ended("finished") : ended("crashed", `exit ${status}`);
  } catch (cause) {
    ending = endingOf(cause);
  }
  return {
    ...ending,
    output: output.text,
    log: [ending.log, log.text].filter(Boolean).join("\n"),
    seconds: (performance.now() - before) / 1000,
  };
}
