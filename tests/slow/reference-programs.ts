// The programs in $NIMBELL_REFERENCE, in the page and from the command. Some take minutes by design,
// so this is no part of the whole run: `./dev test slow` runs it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { browser, DESKTOP, Visitor } from "../browser/visitor.ts";
import { nimbell } from "../support/command.ts";

assert.ok(process.env.NIMBELL_REFERENCE, "NIMBELL_REFERENCE is not set");
const folder = `${process.env.NIMBELL_REFERENCE}/cases/programs`;

/** Any other must pass. */
const EXPECTED: Record<string, [verdict: RegExp, line?: RegExp, says?: RegExp]> = {
  "typo-header.cpp": [/compile_error/, /^1$/],
  "reads-a-file.c": [/wrong_answer|crash/, /^3$/, /which the judge does not have/],
  "endless-beside-table.py": [/time_limit/, /^[34]$/],
  "small-array.c": [/crash/, /^7$/, /Index 500001 .* size 500001/],
  "sometimes.py": [/wrong_answer/, /null/, /different things for one input/],
  "fimber-full-table.py": [/inconclusive|pass/, /null/, /answers were right on|Passed/],
  "fimber-full-table-swapped.py": [/wrong_answer/],
  "fimber-short-list.py": [/wrong_answer/],
  "halli-galli-list-pop.py": [/time_limit/, /^\d+$/, /still fast enough/],
  "halli-galli-empty-back.cpp": [/wrong_answer|crash/, /^19$/, /back\(\) of an empty deque/],
  "halli-galli-wrong-word.cpp": [/wrong_answer/, /null/, /“draw” is none of the allowed words/],
  "halli-galli-su-order.cpp": [/wrong_answer/],
};

const page = await browser.newPage(DESKTOP);
await new Visitor(page).go();

/** A script gives text, where the panel would decode a file. */
function sourceIn(path: string): string {
  return new TextDecoder(path.includes("cp949") ? "euc-kr" : "utf-8").decode(readFileSync(path));
}

/** Only the page records a program. */
const IN_PAGE: typeof EXPECTED = {
  "halli-galli-su-order.cpp": [/wrong_answer/, /null/, /first differs from the rules in step/],
  "halli-galli-wrong-word.cpp": [/wrong_answer/, /^\d+$/, /“draw” is none of the allowed words/],
};

function assertExpected(found, name: string, own: typeof EXPECTED = {}): void {
  const [verdict, line = /null/, says = /^/] = own[name] ?? EXPECTED[name] ?? [/pass/];
  assert.match(found.verdict, verdict);
  assert.match(String(found.line), line);
  assert.match([found.message, ...found.diagnosis].join("\n"), says);
}

for (const name of readdirSync(folder)) {
  const path = `${folder}/${name}`;
  const game = /^(fimber|halli-galli)/.exec(name)?.[0] ?? "stone-towers";
  const language = name.replace(/.*\./, "").replace("py", "python");

  test(`${name} from the command`, () => {
    assertExpected(JSON.parse(nimbell(["check", game, "--json", path]).stdout), name);
  });

  test(`${name} in the page`, async () => {
    const request = { game, language, source: sourceIn(path) };
    assertExpected(
      await page.evaluate((asked) => window.nimbell.check(asked), request),
      name,
      IN_PAGE,
    );
  });
}
