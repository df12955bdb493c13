// The list of problems, their stages, and rules of one's own.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SERIES, STONE_GAME_6_IN_C } from "../support/series.ts";
import { linesOf, wordsOf } from "../trail/checking.ts";
import { pretendCores } from "./chromium.ts";
import { verdictOf, write } from "./my-code.ts";
import { BLANK, newPage, PHONE, SITE, STOPPED, Visitor, visit } from "./visitor.ts";
import { eventually } from "./waiting.ts";

const listed = (user: Visitor) =>
  user.page.$$eval('#chapters a:not([data-problem^="example/"])', (cards) =>
    cards.map((card) => card.dataset.problem),
  );

test("the list is searched by title or number in both languages, and each has a link", async (t) => {
  const user = await visit(t, BLANK);
  const { page } = user;
  await page.click("#problems");
  assert.equal((await listed(user)).length, 15);
  assert.deepEqual(await user.violations(), []);
  for (const [query, found] of [
    ["돌게임3", ["stone-game-3"]],
    ["MISERE", ["misere-nim"]],
    ["1303", ["polygon"]],
    ["님 게임", ["misere-nim", "nim", "nim-moves", "odd-even-nim"]],
    ...["9658번", "백준 9658", "BOJ 9658", "9658번: 돌 게임 4", "www.acmicpc.net/problem/9658"].map(
      (asked) => [asked, ["stone-game-4"]],
    ),
    ["chess", []],
  ]) {
    await page.fill("#problem-search", query);
    assert.deepEqual(await listed(user), found);
  }
  await user.sees("#no-problem", /No problem/);
  await user.press("Escape");
  await page.waitForSelector("#input");

  await page.click("#problems");
  await page.keyboard.type("9657");
  const link = await page.$eval("#chapters a", (card: HTMLAnchorElement) => card.href);
  await user.press("Enter");
  await user.until({ game: "stone-game-3" });
  await user.paste("7");
  await user.until({ game: "stone-game-3", answer: "CY" });
  await page.click('#tabs [value="fimber"]');
  await user.until({ game: "fimber" });

  await page.goto("about:blank");
  await user.go(link);
  await user.until({ game: "stone-game-3", answer: "CY" });
  await user.go(`${SITE}#1158`);
  await user.sees("#error", /Problem 1158 is unknown/);
});

test("the second of a double click is not for what the first has put there", async (t) => {
  const user = await visit(t, BLANK);
  await user.page.dblclick("#show-rules");
  assert.ok(await user.page.isVisible("#dialog"));
  await user.press("Escape");

  await user.page.click("#hide-answers");
  const { x, y, width, height } = await user.page.locator("#reveal").boundingBox();
  await user.page.click("#problems");
  await user.page.click("#problem-search");
  await user.page.mouse.dblclick(x + width / 2, y + height / 2);
  assert.ok(await user.page.isHidden("#chooser"), "A card lies over the button");
  assert.equal((await user.state()).hidden, true);
});

test("one pile is explained without a XOR, and its table is copied and saved", async (t) => {
  const user = await visit(t, STOPPED, `${SITE}#9658`);
  await user.paste("1000000000000");
  assert.equal(await user.label("size-8"), "Size 8 loses");
  assert.ok(!("xor" in (await user.regions())));
  await user.click("table", "table-copy");
  await user.sees("#notice", /copied/);
  const copied = await user.page.evaluate(() => navigator.clipboard.readText());
  assert.match(copied, /^n\twinner\n0\tSK\n1\tCY\n.*\n1000\tSK\n$/s);

  await user.paste("1000");
  const { name, bytes } = await user.download(() => user.click("table", "table-save"));
  assert.deepEqual([name, bytes.toString()], ["stone-game-4-table.txt", copied]);
});

test("on a phone, two taps draw a line in the polygon, and Nimbell replies", async (t) => {
  const user = await visit(t, { ...PHONE, ...STOPPED, locale: "ko-KR" });
  await user.choose("polygon");
  await user.tap("corner-4", "corner-2");
  await user.until({ game: "polygon", played: [{ from: 2, to: 4 }] });
  await user.pass(1000);
  await user.until({ step: 2 });
  const before = await user.state();
  await user.reload();
  assert.deepEqual(await user.state(), before);
});

async function check(user: Visitor, source: string): Promise<string> {
  await write(user, source);
  await verdictOf(user);
  return user.page.getAttribute("#verdict", "class");
}

test("a teacher's own rules travel in a link, and code is checked against them", async (t) => {
  const teacher = await visit(t, BLANK);
  await teacher.page.click("#problems");
  await teacher.page.click("#own-rules");
  await teacher.page.fill("#own-list", "0");
  await teacher.page.click("#own-start");
  await teacher.sees("#own-error", /A move takes 1 to/);
  await teacher.page.fill("#own-list", "4, 3 or 1");
  await teacher.page.click("#own-start");
  await teacher.until({ game: "stone-game", moves: "1,3,4" });
  await teacher.page.click("#share");

  const page = await newPage(t, BLANK);
  await page.addInitScript(pretendCores, 1);
  const student = await new Visitor(page).go(await teacher.page.inputValue("#share-link"));
  await page.click("#show-rules");
  await student.sees("#dialog-body", /1, 3, 4\. Whoever makes the last move wins.*SK if/);
  await student.press("Escape");
  const passed = async () => {
    await page.click("#problems");
    return page.$$eval(".passed", (marks) =>
      marks.map((mark) => mark.parentElement.dataset.problem),
    );
  };
  assert.equal(await check(student, SERIES["stone-game-3"]), "good");
  assert.match(await student.text("#command"), /^nimbell check stone-game --moves 1,3,4 /);
  assert.deepEqual(await passed(), []);

  // The judge's rules come back, and the verdict under the others does not count for them.
  await page.click("#own-rules");
  await page.click("#own-end");
  await eventually(async () => assert.equal(await page.locator("#verdict").count(), 0));
  assert.equal(await check(student, SERIES["stone-game-3"]), "bad");
  await student.choose("stone-game-3");
  assert.equal(await check(student, SERIES["stone-game-3"]), "good");
  await student.reload();
  assert.deepEqual(await passed(), ["stone-game-3"]);
});

test("own rules outlast their problem's card and its examples, and their form shows them", async (t) => {
  const user = await visit(t, BLANK);
  const { page } = user;
  const openForm = async () => {
    await page.click("#problems");
    await page.click("#own-rules");
  };
  const fields = (...names: string[]) =>
    Promise.all(names.map((name) => page.inputValue(`#own-${name}`)));
  await openForm();
  await page.fill("#own-list", "7 2");
  await page.selectOption("#own-ending", "misere");
  await page.click("#own-start");
  for (const problem of ["stone-game", "nim", "stone-game"]) await user.choose(problem);
  await page.click("#show-examples");
  await page.click(".choice >> nth=1");
  await user.until({ game: "stone-game", moves: "2,7", misere: true });

  await openForm();
  assert.deepEqual(await fields("moves", "list", "ending"), ["list", "2, 7", "misere"]);
  await page.selectOption("#own-moves", "powers");
  await page.fill("#own-base", "3");
  await page.click("#own-start");
  await openForm();
  assert.deepEqual(await fields("moves", "base", "ending"), ["powers", "3", "misere"]);
  await user.press("Escape", "Escape");
  await page.click("#show-rules");
  await page.click("#own-end");
  await user.until({ moves: "1,3" });
});

test("each kind of program has its faulty line shown, and a long has 64 bits", async (t) => {
  const page = await newPage(t, BLANK);
  await page.addInitScript(pretendCores, 1);
  await new Visitor(page).go();
  const verdictOn = (game: string, language: string, source: string) =>
    page.evaluate((asked) => window.nimbell.check(asked), { game, language, source });
  for (const [game, right, wrong, line] of [
    ["stone-game-3", "wins[i - 3] and", "wins[i - 2] and", 5],
    ["stone-game-3", "n + 1", "n", 4],
    ["stone-game-7", "(0, 2)", "(0, 3)", 5],
    ["nim", "^=", "+=", 5],
    ["nim-moves", "x ^ pile < pile", "x & pile", 9],
    ["polygon", "size - 2 - k", "size - 1 - k", 6],
  ]) {
    const found = await verdictOn(game, "python", SERIES[game].replace(right, wrong));
    assert.equal(found.verdict, "wrong_answer");
    assert.ok(linesOf(found).includes(line), `${wrong}: ${wordsOf(found)}`);
  }

  const inC = (type: string, format: string) =>
    verdictOn(
      "stone-game-6",
      "c",
      STONE_GAME_6_IN_C.replace("long long", type).replace("%lld", format),
    );
  assert.match(wordsOf(await inC("int", "%d")), /^4: .*overflows the 32 bits/m);
  assert.equal((await inC("long", "%ld")).verdict, "pass");
});
