// Lets a program recurse far deeper than a browser's stack goes. When that is nearly full, every
// call under way saves its frame and returns. The frames wait here, and are resumed from the
// innermost on. wasm/recursion.ts is the program's side.
import { overflowAt } from "../../sandbox/protocol.ts";
import { Stop } from "../../sandbox/supervise.ts";
import { FRAMES } from "./binary.ts";

/** No judge's stack holds more calls, and few browsers would give more bytes. */
const MOST = { calls: 10_000_000, bytes: 2 ** 30 };

export class DeepCalls {
  /** Of the frames that wait. */
  bytes = 0;

  #exports: WebAssembly.Exports = {};
  /** Each was saved in one go. The last has the innermost calls. */
  readonly #batches: Uint8Array[] = [];

  get depth(): number {
    return this.#global(FRAMES.count)?.value ?? 0;
  }

  /** Runs a program to its end, whether or not it is resumable. */
  run(exports: WebAssembly.Exports): void {
    this.#exports = exports;
    const resume = exports[FRAMES.resume] as (() => void) | undefined;
    if (resume) this.#global("__stack_pointer").value = BigInt(FRAMES.result);
    (exports._start as () => void)();
    while (resume && this.#bringNextBatch()) resume();
  }

  /** Gives whether there is one. */
  #bringNextBatch(): boolean {
    const memory = new Uint8Array((this.#exports.memory as WebAssembly.Memory).buffer);
    const [next, end] = [this.#global(FRAMES.next), this.#global(FRAMES.end)];
    const savedUpTo = this.#global(FRAMES.savedUpTo);
    this.#keep(memory.slice(next.value, end.value));
    this.#keep(memory.slice(FRAMES.saved, savedUpTo.value));
    if (this.depth >= MOST.calls || this.bytes >= MOST.bytes)
      throw new Stop(overflowAt(this.depth));

    const batch = this.#batches.pop();
    if (!batch) return false;
    this.bytes -= batch.length;
    memory.set(batch, FRAMES.toResume);
    [next.value, end.value] = [FRAMES.toResume, FRAMES.toResume + batch.length];
    savedUpTo.value = 0;
    return true;
  }

  #keep(batch: Uint8Array): void {
    if (batch.length > 0) this.#batches.push(batch);
    this.bytes += batch.length;
  }

  #global(name: string): WebAssembly.Global {
    return this.#exports[name] as WebAssembly.Global;
  }
}
