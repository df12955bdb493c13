// What the rows of Earlier inputs and Earlier code show of their texts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { excerptsOf } from "../../shell/page/storage/excerpts.ts";

test("a short text is shown whole", () => {
  assert.deepEqual(excerptsOf(["2\n4 9\n", "2\n4 8", ""]), ["2 / 4 9", "2 / 4 8", ""]);
});

test("long texts differ wherever their one difference is", () => {
  for (const separator of ["\n", " "]) {
    const textWith = (at: number) =>
      Array.from({ length: 200 }, (_, index) => (index === at ? `x${at}` : index)).join(separator);
    const excerpts = excerptsOf([0, 70, 71, 199, -1].map(textWith));
    assert.equal(new Set(excerpts).size, 5);
    for (const [row, at] of [0, 70, 71, 199].entries())
      assert.match(excerpts[row], RegExp(`x${at}`));
  }
});
