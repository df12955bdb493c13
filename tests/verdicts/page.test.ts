// The table of programs, in the page.
import { test } from "node:test";
import { browser, DESKTOP, Visitor } from "../browser/visitor.ts";
import { PATIENCE_MS } from "../browser/waiting.ts";
import { REFERENCE_SAMPLES } from "./reference.ts";
import { assertJudged, SAMPLES } from "./table.ts";

// One page for all, so that the tools are fetched once.
const page = await browser.newPage(DESKTOP);
page.setDefaultTimeout(PATIENCE_MS);
await new Visitor(page).go();

for (const sample of [...SAMPLES, ...REFERENCE_SAMPLES]) {
  test(`the page gives ${sample.name} ${sample.verdict}`, async () => {
    const found = await page.evaluate((asked) => window.nimbell.check(asked), sample.request);
    assertJudged(found, sample, "page");
  });
}
