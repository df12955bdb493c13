// How often the line is the right one. It takes minutes, so only `./dev test lines` runs it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { browser, DESKTOP, Visitor } from "../browser/visitor.ts";
import { EDITS, edited, isAt } from "./edits.ts";
import { requestFor } from "./programs.ts";

const page = await browser.newPage(DESKTOP);
await new Visitor(page).go();

test("at least 80% of wrong programs get the edited line, and at most 5% another", async () => {
  const tally: Record<string, Record<string, number>> = {};
  for (const edit of EDITS.filter(([name]) => name.match(process.env.ONLY ?? ""))) {
    const request = requestFor(edit[0], edited(edit));
    const found = await page.evaluate((asked) => window.nimbell.check(asked), request);
    // One with a crash, a hang or a bad index has that line, which is not what is measured.
    assert.notEqual(found.verdict, "pass", String(edit));
    if (found.verdict !== "wrong_answer" || /^Line \d+: /.test(found.diagnosis[0])) {
      console.log(found.verdict, ...edit);
      continue;
    }
    const outcome = found.line === null ? "none" : isAt(edit, found) ? "edited" : "another";
    for (const group of ["all", request.game, request.language]) {
      tally[group] ??= { edited: 0, another: 0, none: 0 };
      tally[group][outcome]++;
    }
    if (outcome !== "edited")
      console.log(outcome, ...edit, "\n   ", ...found.diagnosis, ...found.caveats);
  }
  console.table(tally);
  const { edited: right, another, none } = tally.all;
  assert.ok(right >= 0.8 * (right + another + none) && another <= 0.05 * (right + another + none));
});
