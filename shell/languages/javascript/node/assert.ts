// node:assert, less its deep comparisons and its other rarer parts.
import { inspect } from "node-inspect-extracted";

class AssertionError extends Error {
  override name = "AssertionError";
  code = "ERR_ASSERTION";
}

function fail(message: unknown = "Failed"): never {
  throw message instanceof Error ? message : new AssertionError(String(message));
}

function ok(value: unknown, message?: unknown): void {
  if (!value) fail(message ?? "The expression evaluated to a falsy value");
}

const comparison =
  (sign: string, holds: (actual: unknown, expected: unknown) => boolean) =>
  (actual: unknown, expected: unknown, message?: unknown) => {
    if (!holds(actual, expected))
      fail(message ?? `${inspect(actual)} ${sign} ${inspect(expected)}`);
  };

// biome-ignore lint/suspicious/noDoubleEquals: assert.equal is the loose comparison
const isLooselyEqual = (a: unknown, b: unknown) => a == b || Object.is(a, b);

const strictEqual = comparison("!==", Object.is);
const notStrictEqual = comparison("===", (a, b) => !Object.is(a, b));
const shared = { ok, fail, strictEqual, notStrictEqual, AssertionError };

export const strict = Object.assign(ok.bind(null), shared, {
  equal: strictEqual,
  notEqual: notStrictEqual,
});

export const assert = Object.assign(ok.bind(null), shared, {
  equal: comparison("==", isLooselyEqual),
  notEqual: comparison("!=", (a, b) => !isLooselyEqual(a, b)),
  strict,
});
