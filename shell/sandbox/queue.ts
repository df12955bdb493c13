// Work that is done one piece at a time, in order.

export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  /** The signal ends its wait for its turn. */
  add<Value>(signal: AbortSignal, work: () => Promise<Value>): Promise<Value> {
    const before = this.#last;
    const aborted = new Promise((resolve) => signal.addEventListener("abort", resolve));
    const done = Promise.race([before, aborted]).then(() => {
      signal.throwIfAborted();
      return work();
    });
    this.#last = Promise.allSettled([before, done]).then(() => {});
    return done;
  }
}
