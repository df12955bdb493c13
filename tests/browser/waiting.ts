// Waiting for what a test expects, in either browser.
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";

/** Only a failing test waits this long, so it can be ample for a busy machine. */
export const PATIENCE_MS = 60_000;
export const CHECK_PATIENCE_MS = 240_000;

const POLL_MS = 20;

/** Repeats assertions until they hold, or throws the last failure. They must only read. */
export async function eventually(assertions: () => unknown): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      await assertions();
      return;
    } catch (error) {
      if (!(error instanceof assert.AssertionError) || performance.now() > deadline) throw error;
    }
    await pause(POLL_MS);
  }
}

/** For scaleTimeLimits(): no busy machine makes a program that ends run out of time. */
export const UNHURRIED = 10;

/** For scaleTimeLimits(): a program that never ends runs out of any limit, so a short one does. */
export const HURRIED = 0.1;

/**
 * For page.evaluate(): multiplies the checker's time for a test and for shrinking. The timers of
 * 30 s and more, which watch over downloads and workers, stay as they are.
 */
export function scaleTimeLimits(factor: number): void {
  window.realSetTimeout ??= setTimeout;
  window.setTimeout = (work, delay) =>
    window.realSetTimeout(work, delay >= 1000 && delay < 30_000 ? delay * factor : delay);
  performance.now = () => Performance.prototype.now.call(performance) / factor;
}
