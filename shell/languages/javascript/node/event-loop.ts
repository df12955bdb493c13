// A Node program ends when nothing is left for it to wait for, so its timers are counted here.

type Callback = (...values: unknown[]) => unknown;

interface Owner {
  /** Throws if the time is up. */
  poll(): void;
  fail(thrown: unknown): void;
  onIdle(): void;
}

/** As Node's Timeout and Immediate. One that is not referenced keeps no program from ending. */
interface Timer {
  ref(): Timer;
  unref(): Timer;
  hasRef(): boolean;
  refresh(): Timer;
  close(): Timer;
  [Symbol.toPrimitive](): number;
}

const { setTimeout, setInterval } = globalThis;

/** How often a program that only waits is checked for time. */
const WATCH_MS = 100;

export class EventLoop {
  readonly #owner: Owner;
  readonly #channel = new MessageChannel();
  readonly #tasks: (() => unknown)[] = [];
  /** Those that have yet to fire, by their numbers. */
  readonly #pending = new Map<number, Timer>();
  #timersMade = 0;

  /** The globals that a program gets in place of the browser's. */
  readonly timers = {
    setTimeout: (callback: Callback, delay?: number, ...values: unknown[]) =>
      this.#timer(() => callback(...values), false, this.#after(delay)),
    setInterval: (callback: Callback, delay?: number, ...values: unknown[]) =>
      this.#timer(() => callback(...values), true, this.#after(delay)),
    setImmediate: (callback: Callback, ...values: unknown[]) =>
      this.#timer(
        () => callback(...values),
        false,
        (task) => this.defer(task),
      ),
    clearTimeout: (timer?: Timer | number) => this.#cancel(timer),
    clearInterval: (timer?: Timer | number) => this.#cancel(timer),
    clearImmediate: (timer?: Timer) => this.#cancel(timer),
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

  #timer(callback: () => unknown, repeats: boolean, schedule: (task: () => void) => void): Timer {
    const number = ++this.#timersMade;
    let [isReferenced, starts] = [true, 0];
    const referenced = (wanted: boolean) => () => {
      isReferenced = wanted;
      return timer;
    };
    const timer: Timer = {
      ref: referenced(true),
      unref: referenced(false),
      hasRef: () => isReferenced,
      refresh: () => {
        const start = ++starts;
        this.#pending.set(number, timer);
        schedule(() => {
          if (start !== starts || !this.#pending.delete(number)) return;
          if (repeats) timer.refresh();
          callback();
        });
        return timer;
      },
      close: () => {
        this.#cancel(number);
        return timer;
      },
      [Symbol.toPrimitive]: () => number,
    };
    return timer.refresh();
  }

  /** A timer that is due comes before the tasks that are waiting. */
  #after(delay?: number): (task: () => void) => void {
    return (task) =>
      setTimeout(() => {
        this.#tasks.unshift(task);
        this.#next();
      }, delay);
  }

  #cancel(timer?: Timer | number): void {
    this.#pending.delete(Number(timer));
  }

  #isIdle(): boolean {
    return this.#tasks.length === 0 && ![...this.#pending.values()].some((timer) => timer.hasRef());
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
