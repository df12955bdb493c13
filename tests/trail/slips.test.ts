// The programs in $NIMBELL_REFERENCE/cases/slips, if that is set. Each name starts with its problem's
// number. They have no expectations of their own, so those are here.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { BLANK, visit } from "../browser/visitor.ts";
import { checkIn, linesOf, wordsOf } from "./checking.ts";

/** The lines of which one must be shown, and what must be said. */
const EXPECTED: Record<string, [number[], RegExp?]> = {
  "9657-never-written.py": [[5], /= False, where True/],
  "9657-memo-base.py": [[6], /A pile of 1 wins/],
  "9655-forward-table.cpp": [[5], /A pile of 2 loses/],
  "9661-greedy.py": [[7, 8], /first player wins/],
  "11694-bitset.cpp": [[14], /^(?!.*differs from the rules in size)/s],
  "11868-pile-a-line.py": [[3], /several numbers.*split\(\)/],
  "11868-sum.js": [[4]],
  "9657-prompt.py": [[1], /^Line 1: .* is part of the output/],
  "20923-strings.py": [[5], /is a text and not a number/],
  "20923-one-list.py": [[17], /two names for one list/],
  "20923-wrong-ringer.cpp": [[10]],
  "20923-old-card.java": [[19, 20], /^22: .*^(19|20): .*before the last bell/ms],
  "20923-ring.c": [[7]],
  "20923-two-faults.cpp": [[8, 10], /Line 14: .*empty/],
};

const { NIMBELL_REFERENCE } = process.env;

test("each slip's line is shown", { skip: !NIMBELL_REFERENCE }, async (t) => {
  const { page } = await visit(t, BLANK);
  const folder = `${NIMBELL_REFERENCE}/cases/slips`;
  for (const file of readdirSync(folder).filter((name) => name in EXPECTED)) {
    await t.test(file, async () => {
      const [lines, pattern = /./] = EXPECTED[file];
      const found = await checkIn(
        page,
        file.split("-")[0],
        file,
        readFileSync(`${folder}/${file}`, "utf8"),
      );
      assert.ok(
        linesOf(found).some((line) => lines.includes(line)),
        wordsOf(found),
      );
      assert.match(wordsOf(found), pattern);
    });
  }
});
