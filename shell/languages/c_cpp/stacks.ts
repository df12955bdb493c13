// Lets a program recurse far deeper than a browser's stack goes. JavaScript Promise Integration
// runs each call that it makes on a stack of its own, so a program that has nearly filled one is
// suspended, and its next call is made from here. wasm/recursion.ts is the program's side.
import { overflowAt } from "../../sandbox/protocol.ts";
import { Stop, type Supervision } from "../../sandbox/supervise.ts";
import { STACKS } from "./binary.ts";

/** No judge's stack holds more calls, and few browsers would give more bytes. */
const MOST = { calls: 10_000_000, bytes: 2 ** 31 };

/** What a call's share of a fresh stack may cost, beyond what the judge would charge for it. */
const SECONDS_A_CALL = 0.25e-6;

type Call = (...values: unknown[]) => unknown;

/** Older browsers lack these. */
const { Suspending, promising } = WebAssembly as {
  Suspending?: new (call: Call) => WebAssembly.ImportValue;
  promising?(call: Call): Call;
};

export class Stacks {
  #exports: WebAssembly.Exports = {};
  /** On the stacks that are suspended. */
  #calls = 0;
  #count = 0;
  #switches = 0;
  #deepest = 0;
  readonly #clock: Supervision;
  readonly #stop: (cause: unknown) => never;

  /** `stop` ends the program. */
  constructor(clock: Supervision, stop: (cause: unknown) => never) {
    this.#clock = clock;
    this.#stop = stop;
  }

  /** The program imports it once for each type of function. */
  readonly callAfresh = Suspending
    ? new Suspending((...values) => this.#callAfresh(values))
    : () => {};

  get bytes(): number {
    return this.#count * STACKS.bytes;
  }

  /** How many calls deep the program is. */
  get depth(): number {
    return this.#calls + Number(this.#global(STACKS.depth).value >> 32n);
  }

  async run(exports: WebAssembly.Exports): Promise<void> {
    this.#exports = exports;
    this.#global(STACKS.room).value = promising ? STACKS.bytes : -1;
    await this.#call("_start", []);
  }

  #global(name: string): WebAssembly.Global {
    return this.#exports[name] as WebAssembly.Global;
  }

  #call(name: string, values: unknown[]): unknown {
    const call = this.#exports[name] as Call;
    return (promising?.(call) ?? call)(...values);
  }

  async #callAfresh(values: unknown[]): Promise<unknown> {
    const [depth, room] = [this.#global(STACKS.depth), this.#global(STACKS.room)];
    const callee = `${this.#global(STACKS.asking).value}`;
    if (this.depth >= MOST.calls || this.bytes >= MOST.bytes)
      this.#stop(new Stop(overflowAt(this.depth)));

    this.#clock.excuse(SECONDS_A_CALL * Math.max(0, this.depth - this.#deepest));
    this.#deepest = Math.max(this.#deepest, this.depth);

    const before = { calls: this.#calls, count: this.#count, depth: depth.value };
    [this.#calls, this.#count] = [this.depth, this.#count + 1];
    [depth.value, room.value] = [0n, STACKS.bytes];
    await undefined; // Only now is the program suspended.
    const result = await this.#call(callee, values);
    [this.#calls, this.#count, depth.value] = [before.calls, before.count, before.depth];
    // A loop that happens to lie at the very end of a stack would switch on every turn.
    room.value = STACKS.bytes * (1 + ((++this.#switches * 0.618) % 1) / 2);
    return result;
  }
}
