// Solving a problem in My code: the statement, the samples, one's own input and the result.
import assert from "node:assert/strict";
import { test } from "node:test";
import stored from "../fixtures/own-input.json" with { type: "json" };
import { blocksOf, codeOf, onOneCore, verdictOf, verdictOn, write } from "./my-code.ts";
import { PHONE, SITE, type Visitor } from "./visitor.ts";
import { CHECK_PATIENCE_MS, eventually } from "./waiting.ts";

const RIGHT = 'n = int(input())\nprint("CY" if n % 7 in (0, 2) else "SK")\n';
const WRONG = RIGHT.replace("(0, 2)", "(2,)");
const STONE_GAME_3 = `${SITE}#9657`;

const openPane = ({ page }: Visitor) => page.textContent('#panes [aria-selected="true"]');

test("the statement has all that it takes to solve the problem, and its samples run", async (t) => {
  const user = await onOneCore(t, {}, STONE_GAME_3);
  const { page } = user;
  await write(user, WRONG);
  assert.match(
    await page.innerText("#statement"),
    /^Stone game 3\s+1 s · 128 MB · 9657 on the judge.*Both play perfectly.*1 to 1,000.*SK if/s,
  );
  assert.deepEqual(await page.locator("#statement pre").allTextContents(), ["4", "SK", "7", "CY"]);
  await page.click("#statement .copy");
  await user.sees("#notice", "Copied.");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "4\n");
  assert.deepEqual(await user.violations(), []);

  assert.match(await verdictOf(user, "#run-samples"), /^Wrong answer\. On sample 2/);
  assert.deepEqual(await blocksOf(user), ["4", "SK", "SK", "7", "CY", "SK"]);
  assert.deepEqual(await page.locator("#check-result mark").allTextContents(), ["SK"]);
  await write(user, RIGHT);
  assert.match(await verdictOf(user, "#run-samples"), /^All samples are right/);
  assert.equal(await page.locator("#show-model").count(), 0, "Samples earn no model solution");

  await page.focus("#pane-result");
  await user.press("ArrowLeft");
  await page.getByRole("link", { name: "Learn the idea" }).click();
  await user.until({ view: "learn" });
  await page.goBack();
  await user.until({ view: "code" });
});

test("a result leads to the replay and back, and a pass to the next problem", async (t) => {
  const user = await onOneCore(t, {}, STONE_GAME_3);
  const { page } = user;
  await write(user, WRONG);
  assert.match(await verdictOf(user), /^Wrong answer/);
  const [input, ...outputs] = await blocksOf(user);
  assert.deepEqual([Number(input) % 7, outputs], [0, ["CY", "SK"]]);
  assert.match(await user.text("#right-because"), /second player wins/);
  assert.ok(await page.isHidden("#differences-text"));

  await page.click("#check-replay");
  await user.until({ view: "play", answer: "CY" });
  await page.goBack();
  await user.until({ view: "code" });
  assert.equal(await user.text("#verdict"), "Wrong answer");
  await page.goForward();
  await user.until({ view: "play" });

  await write(user, RIGHT);
  assert.match(await verdictOf(user), /^Accepted\. Passed \d+ tests.* to N = 1,000\./);
  await verdictOn(user, "5");
  await page.click("#pane-result");
  await page.click("#next-problem");
  assert.deepEqual(
    [await openPane(user), await user.text("#statement h2")],
    ["Problem", "Stone game 4"],
  );
  await user.reload();
  await user.until({ view: "code", game: "stone-game-4" });
});

test("my input is kept for each problem, apart from Play's", async (t) => {
  const user = await onOneCore(t, {}, STONE_GAME_3);
  const { page } = user;
  const inPlay = await user.input();
  await write(user, RIGHT);
  await page.click("#pane-input");
  await page.fill("#own-input", "");
  await user.paste("0");
  await page.click("#try-input");
  await user.sees("#own-input-error", /^Line 1, column 1: .*found 0/);
  assert.match(await verdictOn(user, "예제 입력 1\n 1,000"), /^Right answer/);
  assert.deepEqual([await openPane(user), await user.input()], ["My input", inPlay]);

  await page.evaluate((entries) => Object.assign(localStorage, entries), stored);
  await user.reload();
  await page.click("#pane-input");
  assert.equal(await page.inputValue("#own-input"), "예제 입력 1\n 1,000");
  await user.choose("nim");
  await page.click("#pane-input");
  assert.equal(await page.inputValue("#own-input"), "2\n5 9");
});

test("text that is not code gets one message, and odd spaces are replaced at a press", async (t) => {
  const user = await onOneCore(t, { ...PHONE }, STONE_GAME_3);
  await write(user, `[백준] 9657번 돌 게임 3\n\n나머지만 보면 됩니다.\n\n${RIGHT}`);
  assert.match(await verdictOf(user), /^Compile error/);
  assert.match(await user.text("#cause p"), /^Line 1: .* is not code/);
  assert.equal(await user.page.locator("#cause p, .log").count(), 1);

  await write(user, `if True:\n${RIGHT.replace(/^(?=.)/gm, "\u00a0\u00a0")}`);
  await verdictOf(user);
  assert.match(await user.text("#cause p"), /^Line 2: .*no-break space/);
  await user.page.click("#replace-spaces");
  await user.page.waitForSelector("#verdict.good", { timeout: CHECK_PATIENCE_MS });
});

test("a file that is opened once is checked on each save", async (t) => {
  const user = await onOneCore(t, {}, STONE_GAME_3);
  const { page } = user;
  // A script cannot work the browser's picker, but the handle that it gives here is a real one.
  const save = (source: string) =>
    page.evaluate(async (text) => {
      const folder = await navigator.storage.getDirectory();
      const handle = await folder.getFileHandle("풀이.py", { create: true });
      const file = await handle.createWritable();
      await file.write(text);
      await file.close();
    }, source);
  await page.evaluate(() => {
    window.showOpenFilePicker = async () => [
      await (await navigator.storage.getDirectory()).getFileHandle("풀이.py"),
    ];
  });
  await save("pass\r\n");
  await page.click("#check-my-code");
  await page.click("#open-code");
  await user.sees("#code-saved", "풀이.py is checked on each save");

  const patience = { timeout: CHECK_PATIENCE_MS };
  await save(WRONG);
  await page.waitForSelector("#verdict.bad", patience);
  await save(RIGHT);
  await page.waitForSelector("#verdict.good", patience);
  await page.click("#stop-watching");
  await user.sees("#code-saved", "Saved in this browser");
  await eventually(async () => assert.equal((await codeOf(user)).join("\n"), RIGHT));
});
