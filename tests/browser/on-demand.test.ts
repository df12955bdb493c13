// My code loads when it is first opened, and what is brought to it meanwhile waits for it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { type TestContext, test } from "node:test";
import { towersInPython } from "../support/programs.ts";
import { BLANK, SITE, visit } from "./visitor.ts";
import { eventually } from "./waiting.ts";

const PROGRAM = "print(input())";
const [LINKED] = JSON.parse(readFileSync("tests/fixtures/code-links.json", "utf8"));

const THE_PART = "my_code-*.wasm";
const THE_GRAMMARS = "editor-*.js";

/** The file does not arrive before `letThrough` is called. */
async function onSlowLine(t: TestContext, file = THE_PART) {
  const user = await visit(t, BLANK);
  const { promise, resolve: letThrough } = Promise.withResolvers<void>();
  await user.page.route(`**/${file}`, (route) => promise.then(() => route.continue()));
  const showsCode = (...lines: string[]) =>
    eventually(async () =>
      assert.deepEqual(await user.page.locator(".cm-line").allTextContents(), lines),
    );
  return { user, page: user.page, letThrough, showsCode };
}

test("code that is pasted during the wait lands in the editor, and not in the input", async (t) => {
  const { user, page, letThrough, showsCode } = await onSlowLine(t);
  const input = await user.input();
  await page.click("#check-my-code");
  await user.sees("#code-status", "Loading…");
  assert.ok(await page.isHidden("#checker"));
  assert.deepEqual(await user.violations(), []);
  await user.paste(PROGRAM);
  letThrough();
  await showsCode(PROGRAM);
  assert.equal(await user.input(), input);
});

test("a file that is dropped on Play waits too, and a switch of language is followed", async (t) => {
  const { user, page, letThrough, showsCode } = await onSlowLine(t);
  await user.drop("#stage", "a.py", Buffer.from(PROGRAM));
  await page.click("#language");
  await user.sees("#code-status", "불러오는 중…");
  letThrough();
  await showsCode(PROGRAM);
  assert.equal(await user.text("#check"), "채점");
  await page.click("#language");
  assert.equal(await user.text("#check"), "Check");
});

test("whoever goes back to Play during the wait stays there", async (t) => {
  const { user, page, letThrough } = await onSlowLine(t);
  await page.click("#check-my-code");
  await page.click("#play");
  letThrough();
  await page.waitForSelector("#code-wait", { state: "detached" });
  await user.paste("7");
  await user.until({ view: "play", answer: "2" });
});

test("code waits for whoever comes back to it", async (t) => {
  const { user, page, letThrough, showsCode } = await onSlowLine(t);
  await page.click("#check-my-code");
  await user.paste(PROGRAM);
  await page.click("#play");
  letThrough();
  await page.waitForSelector("#code-wait", { state: "detached" });
  await page.click("#check-my-code");
  await showsCode(PROGRAM);
});

for (const file of [THE_PART, THE_GRAMMARS]) {
  test(`what is brought while ${file} loads stays with its problem, in its order`, async (t) => {
    const { user, page, letThrough, showsCode } = await onSlowLine(t, file);
    await page.click("#check-my-code");
    if (file === THE_GRAMMARS) await page.waitForSelector("#code textarea");
    await user.paste("import sys");
    await user.drop("#app", "a.py", Buffer.from(PROGRAM));
    await user.choose("fimber");
    letThrough();
    await page.waitForSelector(".cm-placeholder");
    await user.choose("halli-galli");
    await showsCode(PROGRAM);
    await user.choose("fimber");
    await page.waitForSelector(".cm-placeholder");
  });
}

for (const file of [THE_PART, THE_GRAMMARS]) {
  test(`what is brought while ${file} loads survives a reload, with its language`, async (t) => {
    const { user, page, letThrough, showsCode } = await onSlowLine(t, file);
    await page.click("#check-my-code");
    if (file === THE_GRAMMARS) await page.waitForSelector("#code textarea");
    await user.drop("#app", "a.c", Buffer.from("int dropped;"));
    await page.waitForFunction(() => JSON.stringify(localStorage).includes("dropped"));
    await user.choose("fimber");
    await user.paste(PROGRAM);
    await user.reload();
    letThrough();
    await showsCode(PROGRAM);
    assert.equal(await page.inputValue("#code-language"), "python");
    await user.choose("halli-galli");
    await showsCode("int dropped;");
    assert.equal(await page.inputValue("#code-language"), "c");
    assert.doesNotMatch(await page.evaluate(() => Object.keys(localStorage).join()), /waiting/);
  });
}

test("code that is typed ahead of the grammars gets its language, under any problem", async (t) => {
  const { user, page, letThrough } = await onSlowLine(t, THE_GRAMMARS);
  await page.click("#check-my-code");
  await page.fill("#code textarea", towersInPython());
  await user.choose("fimber");
  letThrough();
  await page.waitForSelector(".cm-placeholder");
  await user.choose("halli-galli");
  assert.equal(await page.inputValue("#code-language"), "python");
});

test("a link's code waits too, and a paste during the wait is the user's own", async (t) => {
  for (const pastes of [false, true]) {
    const { user, page, letThrough, showsCode } = await onSlowLine(t);
    await user.go(`${SITE}#${LINKED.fragment}`);
    await user.until({ view: "code" });
    await page.click("#play");
    await page.click("#check-my-code");
    if (pastes) await user.paste(PROGRAM);
    letThrough();
    await showsCode(...(pastes ? PROGRAM : LINKED.source).split("\n"));
    assert.equal(await page.isHidden("#guest"), pastes);
  }
});

test("a failed download says so to the user and to a script, and loses nothing", async (t) => {
  const { user, page, showsCode } = await onSlowLine(t);
  for (const file of ["my-code-*.js", "my_code-*.wasm", "full-bold-*.otf"]) {
    await page.unrouteAll();
    await page.route(`**/${file}`, (route) => route.abort());
    const code = await page.evaluate(() =>
      window.nimbell.check({ game: "fimber", language: "c", source: "" }).catch(({ code }) => code),
    );
    assert.equal(code, "download_failed", file);
  }
  await user.drop("#stage", "a.py", Buffer.from(PROGRAM));
  await user.sees("#code-status", /could not be loaded/);
  await page.unrouteAll();
  await page.click("#code-retry");
  await showsCode(PROGRAM);
});
