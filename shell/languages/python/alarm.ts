// How the runner gets a look at a running Python program, and stops it.
import { MILLISECONDS_A_SAMPLE } from "../../sandbox/supervise.ts";
import type { Machine } from "./interpreter.ts";

/** SIGUSR1, which harness.py handles. */
const TIME_UP = 10;

/** Reading the clock each time that Python looks for a signal would slow it down. */
const POLLS_PER_CLOCK_READ = 8;

/**
 * Makes Pyodide's interrupt buffer, whose first element Python polls for a signal. Each poll is also
 * a call out of WebAssembly, without which WebKit would never end this worker.
 *
 * Polls come after so many calls and turns of loops, however long each takes. So they would find a
 * slow `pop(0)` no more often than the quick call beside it. When a sample is due, Python therefore
 * polls at every chance until the clock next ticks, which it mostly does during a slow call.
 */
export function alarm(machine: Machine, isLate: () => boolean): Int32Array {
  let polls = 0;
  let rung = false;
  let askedAt = performance.now();
  let waitingSince: number | undefined;
  const get = () => {
    if (rung || (waitingSince === undefined && ++polls % POLLS_PER_CLOCK_READ !== 0)) return 0;
    const time = performance.now();
    if (time < askedAt + MILLISECONDS_A_SAMPLE) return 0;
    waitingSince ??= time;
    if (time === waitingSince) {
      machine.HEAPU8[machine.__Py_emscripten_signal_clock] = 0;
      return 0;
    }
    [askedAt, waitingSince] = [time, undefined];
    rung = isLate();
    return rung ? TIME_UP : 0;
  };
  return Object.defineProperty({}, 0, { get, set() {} }) as Int32Array;
}
