// The main flows in Chromium, once each. This is the quick tier's only browser test.
import assert from "node:assert/strict";
import { test } from "node:test";
import { nimbell } from "../support/command.ts";
import { deal } from "../support/inputs.ts";
import {
  towersInC,
  towersInCpp,
  towersInJava,
  towersInJavaScript,
  towersInPython,
} from "../support/programs.ts";
import { pretendCores } from "./chromium.ts";
import { BLANK, BLUE, newPage, SITE, STOPPED, Visitor, visit } from "./visitor.ts";
import { CHECK_PATIENCE_MS } from "./waiting.ts";

test("a paste is solved and replayed, and its link opens at the same step", async (t) => {
  const text = deal(40, 3000);
  const sender = await visit(t, STOPPED);
  await sender.paste(text);
  await sender.until(JSON.parse(nimbell(["solve", "--json"], text).stdout));

  await sender.click("start", "step-on");
  await sender.press("ArrowRight");
  await sender.until({ step: 2 });
  assert.ok((await sender.pixels(BLUE)) > 0, "the stage is drawn");

  await sender.page.click("#share");
  await sender.sees("#share-status", /Copied/);
  const link = await sender.page.inputValue("#share-link");
  const receiver = await visit(t, { ...STOPPED, ...BLANK }, link);
  assert.deepEqual(await receiver.state(), await sender.state());
});

test("My code knows each language, and finds the input that breaks a program", async (t) => {
  const page = await newPage(t, BLANK);
  await page.addInitScript(pretendCores, 1);
  const user = await new Visitor(page).go(`${SITE}#17080`);
  await page.click("#check-my-code");
  const patience = { timeout: CHECK_PATIENCE_MS };

  // Each fails on another input, so none can be passed by the result of the one before.
  for (const [language, input, source] of [
    ["c", "2", towersInC("if (n == 2) n++;")],
    ["cpp", "3", towersInCpp("if (n == 3) n++;")],
    ["python", "6", towersInPython("n = int(input())\nif n == 6: n += 1")],
    ["java", "7", towersInJava("if (n == 7) n++;")],
    ["javascript", "10", towersInJavaScript("if (n === 10) n++;")],
  ]) {
    await t.test(language, async () => {
      await page.click(".cm-content");
      await user.press("ControlOrMeta+KeyA");
      await user.paste(source);
      await page.click("#check");
      assert.match(await page.textContent("#verdict", patience), /^Wrong answer/);
      await page.waitForSelector("#check-progress", { ...patience, state: "hidden" });
      assert.equal(await page.inputValue("#code-language"), language);
      assert.equal(await page.locator("#check-result .input").first().textContent(), input);
    });
  }
});
