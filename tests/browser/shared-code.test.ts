// Sharing code, and the model solutions.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { nimbell } from "../support/command.ts";
import { halliGalli, towersInPython } from "../support/programs.ts";
import { inMyCode, showsCode, verdictOf } from "./my-code.ts";
import { SITE } from "./visitor.ts";
import { CHECK_PATIENCE_MS, eventually } from "./waiting.ts";

const OWN = "print('my own')";
const PATIENT = { timeout: CHECK_PATIENCE_MS };
const ODD_LOSES = "n = int(input())\nwins = n % 2 == 0\nprint(1 if wins else 2)\n";

test("a link brings someone's code and its failing input, and runs nothing unasked", async (t) => {
  const sender = await inMyCode(t, `# 한글 주석\n${ODD_LOSES}`);
  await verdictOf(sender);
  const failing = await sender.text("#check-result .input");
  await sender.page.click("#share-code");
  const link = await sender.page.inputValue("#share-link");
  assert.match(link, /#n2[0-9A-Za-z]+$/);
  assert.match(await sender.address(), /#n1\w{1,40}$/);
  assert.equal(nimbell(["show", link]).stdout.trim(), failing);

  const helper = await inMyCode(t, OWN);
  await helper.page.goto("about:blank");
  await helper.go(link);
  await showsCode(helper, `# 한글 주석\n${ODD_LOSES}`);
  assert.match(await helper.text("#guest"), /someone else’s code/);
  assert.equal(await helper.page.innerText("#verdict"), "Said to fail on this input");
  assert.equal((await helper.text("#check-result .input")).trim(), failing);
  assert.match(await helper.address(), /#n1\w{1,40}$/);
  assert.equal(await helper.page.locator("iframe").count(), 0);
  assert.deepEqual(await helper.violations(), []);
  await helper.page.click("#run-claimed");
  await helper.page.waitForSelector("#verdict.bad", PATIENT);
  assert.match(await helper.text("#verdict"), /^Wrong answer/);
  await eventually(async () => assert.ok(await helper.page.evaluate(() => history.state.visiting)));
  await helper.reload();
  await showsCode(helper, `# 한글 주석\n${ODD_LOSES}`);
  await helper.page.click("#guest-leave");
  await showsCode(helper, OWN);

  await helper.page.click("#play");
  await helper.paste(link.slice(0, -3));
  await helper.sees("#error", /cut off/);
  await helper.paste(link);
  await helper.sees("#guest-note", /someone else’s code/);
  await helper.until({ view: "code" });
});

test("a program of 60 lines fits a chat message, and a stored link opens as ever", async (t) => {
  const source = halliGalli("cpp").split("\n").slice(0, 60).join("\n");
  assert.equal(source.split("\n").length, 60);
  const user = await inMyCode(t, source, "20923");
  await user.page.click("#share-code");
  const { length } = await user.page.inputValue("#share-link");
  assert.ok(length < 2000, `${length} characters`);
  await user.press("Escape");

  for (const { fragment, game, language, source } of JSON.parse(
    readFileSync("tests/fixtures/code-links.json", "utf8"),
  )) {
    await user.go(`${SITE}#${fragment}`);
    await showsCode(user, source);
    assert.equal(await user.page.inputValue("#code-language"), language);
    await user.until({ game });
  }
});

test("after a pass there is a model solution in the same language, which passes too", async (t) => {
  const user = await inMyCode(t, ODD_LOSES);
  await verdictOf(user);
  assert.ok(await user.page.isHidden("#show-model"));
  await user.page.click(".cm-content");
  await user.press("ControlOrMeta+KeyA");
  await user.paste(towersInPython());
  assert.match(await verdictOf(user), /^Accepted/);
  await user.page.click("#show-model");
  await showsCode(user, readFileSync("core/games/stone_towers/models/stone-towers.py", "utf8"));
  assert.match(await verdictOf(user), /^Accepted/);
  await user.page.click("#guest-leave");
  await showsCode(user, towersInPython());
});
