// A Node program ends when nothing is left for it to wait for, so its timers are counted here.

type Callback = (...values: unknown[]) => unknown;

interface Owner {
  /** Throws if the time is up. */
  poll(): void;
  fail(thrown: unknown): void;
  onIdle(): void;
}

const { setTimeout, setInterval, clearTimeout } = globalThis;

/** How often a program that only waits is checked for time. */
const WATCH_MS = 100;

export class EventLoop {
  readonly #owner: Owner;
  readonly #channel = new MessageChannel();
  readonly #tasks: (() => unknown)[] = [];
  readonly #waiting = new Set<unknown>();

  /** The globals that a program gets in place of the browser's. */
  readonly timers = {
    setTimeout: (callback: Callback, delay?: number, ...values: unknown[]) => {
      const timer = setTimeout(() => this.#fire(timer, () => callback(...values)), delay);
      return this.#expect(timer);
    },
    setInterval: (callback: Callback, delay?: number, ...values: unknown[]) =>
      this.#expect(setInterval(() => this.#fire(null, () => callback(...values)), delay)),
    setImmediate: (callback: Callback, ...values: unknown[]) => {
      const ticket = this.#expect({});
      this.defer(() => this.#waiting.delete(ticket) && callback(...values));
      return ticket;
    },
    clearTimeout: (timer?: number) => this.#cancel(timer),
    clearInterval: (timer?: number) => this.#cancel(timer),
    clearImmediate: (ticket: object) => this.#waiting.delete(ticket),
  };

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  start(program: () => unknown): void {
    this.#channel.port1.onmessage = () => this.#next();
    addEventListener("unhandledrejection", (event) => {
      event.preventDefault();
      this.#guard(() => {
        if (event.reason !== this) throw event.reason;
        if (this.#isIdle()) this.#owner.onIdle();
      });
    });
    // As from queueMicrotask(), whose callbacks are not guarded.
    addEventListener("error", (event) => {
      event.preventDefault();
      this.#guard(() => {
        throw event.error;
      });
    });
    setInterval(() => this.#guard(() => this.#owner.poll()), WATCH_MS);
    this.defer(program);
  }

  /** It runs after what is running now, and after the promises that that settles. */
  defer(task: () => unknown): void {
    this.#tasks.push(task);
    this.#channel.port2.postMessage(null);
  }

  /** Before the promises, as far as a browser allows. */
  nextTick(task: () => unknown): void {
    queueMicrotask(() => this.#guard(task));
  }

  #expect<Ticket>(ticket: Ticket): Ticket {
    this.#waiting.add(ticket);
    return ticket;
  }

  #cancel(timer?: number): void {
    clearTimeout(timer);
    this.#waiting.delete(timer);
  }

  #fire(spent: unknown, callback: () => unknown): void {
    this.#waiting.delete(spent);
    this.#tasks.unshift(callback);
    this.#next();
  }

  #isIdle(): boolean {
    return this.#tasks.length === 0 && this.#waiting.size === 0;
  }

  #next(): void {
    const task = this.#tasks.shift();
    if (task) {
      this.#guard(task);
      this.#channel.port2.postMessage(null);
    } else if (this.#isIdle()) {
      // A browser reports unhandled rejections in order, so any of the program's comes before this.
      void Promise.reject(this);
    }
  }

  #guard(task: () => unknown): void {
    try {
      try {
        task();
      } catch (thrown) {
        this.#owner.fail(thrown);
      }
    } catch {
      // The run has ended, and its result is on its way.
    }
  }
}
