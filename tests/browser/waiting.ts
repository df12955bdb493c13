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
