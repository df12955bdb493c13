// The figures of one run, each beside its bound.

const rows: Record<string, object> = {};
let missed = 0;

export function expect(
  name: string,
  value: number,
  relation: "≥" | "≤",
  bound: number,
  target?: number,
): void {
  const meets = (limit: number) => (relation === "≥" ? value >= limit : value <= limit);
  const aim = target === undefined ? "" : `${target} ${meets(target) ? "met" : "missed"}`;
  rows[name] = {
    value: Number(value.toPrecision(3)),
    bound: `${relation} ${bound} ${meets(bound) ? "met" : "MISSED"}`,
    target: aim,
  };
  if (!meets(bound)) missed++;
}

/** Of two times in seconds. */
export function expectRatio(
  name: string,
  one: number,
  other: number,
  bound: number,
  target?: number,
): void {
  expect(`${name}: ${one.toFixed(2)} s / ${other.toFixed(2)} s`, one / other, "≤", bound, target);
}

export function median(samples: number[]): number {
  return samples.toSorted((one, other) => one - other)[samples.length >> 1];
}

export function report(): void {
  console.table(rows);
  process.exitCode = missed > 0 ? 1 : 0;
}
