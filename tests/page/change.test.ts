import assert from "node:assert/strict";
import { test } from "node:test";
import { endOfChange } from "../../shell/page/text-box/change.ts";
import { dice } from "../support/inputs.ts";

function plainEndOfChange(before: string, after: string): number {
  let front = 0;
  while (front < before.length && before[front] === after[front]) front++;
  let [old, end] = [before.length, after.length];
  while (old > front && end > front && before[old - 1] === after[end - 1])
    [old, end] = [old - 1, end - 1];
  return end;
}

test("a change ends after what was put in, or where something was taken out", () => {
  assert.equal(endOfChange("3 \n4", "3 70\n4"), 4);
  assert.equal(endOfChange("3 70\n4", "3 \n4"), 2);
  assert.equal(endOfChange("11", "111"), 3);
});

test("comparing by blocks finds what comparing by characters does", () => {
  const roll = dice(1);
  const noise = (most: number) => Array.from({ length: roll(most) - 1 }, () => roll(2)).join("");
  for (let count = 0; count < 300; count++) {
    const [front, back] = [noise(10_000), noise(10_000)];
    const [before, after] = [front + noise(4) + back, front + noise(4) + back];
    assert.equal(endOfChange(before, after), plainEndOfChange(before, after));
  }
});
