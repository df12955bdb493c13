// The trail in the page, and stepping through a program.
import assert from "node:assert/strict";
import { test } from "node:test";
import { towersInJavaScript, towersInPython } from "../support/programs.ts";
import { type Edit, edited, PROGRAMS } from "../trail/styles.ts";
import { onOneCore, verdictOf, verdictOn, write } from "./my-code.ts";
import { PHONE, type Visitor } from "./visitor.ts";
import { eventually } from "./waiting.ts";

const DRAWN = { blankCanvas: false };

async function stepThrough(user: Visitor, source: string, input?: string): Promise<string> {
  await write(user, source);
  const verdict = await (input ? verdictOn(user, input) : verdictOf(user));
  await user.page.click("#pane-steps");
  return verdict;
}

const UNFLIPPED: Edit = ["halli-galli-class.py", 9, "self.덱.extend(other.바닥[::-1])"];

test("a trail's steps are numbered in the editor, lead further back, and open the stepper", async (t) => {
  const user = await onOneCore(t, DRAWN);
  const { page } = user;
  await user.choose("misere-nim");
  const lines = [
    "input()",
    "piles = [*map(int, input().split())]",
    "total = 0",
    "for pile in piles:",
    "  total ^= pile",
    "wins = total != 0",
    "if 1 in piles:",
    "  wins = not wins",
    'print("koosaga" if wins else "cubelover")',
  ];
  await write(user, lines.join("\n"));
  await verdictOf(user);
  await user.sees(
    "#trail li:nth-child(3)",
    "3Line 7That ran because 1 in piles was true: 1 in [1, 2].",
  );
  await user.sees('.cm-line[data-step="3"]', "if 1 in piles:");
  await page.click("#trail li:nth-child(3) .sentence");
  await user.sees(".cm-current", "if 1 in piles:");
  await page.click("#trail .lead");
  await user.sees("#trail .leads li .sentence", /^piles became \[1, 2\]/);
  assert.deepEqual(await user.violations(), []);
  await page.click("#further-back");
  await page.waitForSelector('.cm-line[data-step="6"]');
  await page.click("#trail > ol > li:nth-child(2) > .at");
  await user.sees("#sentence", "Line 8. wins = False. The XOR, pile by pile.");
});

test("a problem of one number shows the first sizes, and JavaScript can be stepped through", async (t) => {
  const user = await onOneCore(t);
  await user.choose("stone-towers");
  await write(user, towersInJavaScript("if (n === 6) n++;"));
  await verdictOf(user);
  assert.equal(await user.page.locator("#sizes li").count(), 20);
  await user.sees("#sizes li:has(mark)", "612");
  await user.page.click("#step-through");
  await user.sees("#sentence", /\(printed\) = 2/);
});

test("the editor marks the difference, and follows the stepper's keys and buttons", async (t) => {
  const user = await onOneCore(t, DRAWN);
  const fonts: string[] = [];
  user.page.on(
    "request",
    (request) => request.url().includes("hangul") && fonts.push(request.url()),
  );
  await stepThrough(user, edited(UNFLIPPED));
  assert.notEqual(fonts.length, 0);
  await user.until({ view: "code" });
  await user.sees("#cause p", /first differs from the rules in step \d+/);
  await user.sees(".cm-current", /self.덱.extend/);
  await user.sees(".cm-caller", /\.win\(/);
  await user.sees("#sentence", /first differs.*rings/);
  assert.deepEqual(await user.violations(), []);

  await user.page.focus("#stage");
  await user.press("ArrowLeft");
  await user.sees("#sentence", /^Line 9\..*덱.* = \[/);
  await user.press("Home", "Shift+ArrowRight", "Shift+ArrowRight");
  await user.sees("#sentence", /After step 1\./);
  await user.click("run-step-back");
  await user.sees("#sentence", /The deal\./);
  await user.page.mouse.click(...(await user.pointOf("run-slider", 0.999)));
  await user.sees("#sentence", /\(printed\)/);
  await user.click("to-difference");
  await user.sees("#sentence", /first differs/);

  await user.page.click(".cm-content");
  await user.page.keyboard.type("#");
  await eventually(async () => assert.equal(await user.page.locator(".cm-current").count(), 0));
  await user.page.click("#play");
  await user.until({ view: "play" });
  assert.ok((await user.regions()).timeline);
});

test("a right program, a crash and a long run can be stepped through", async (t) => {
  const user = await onOneCore(t);
  const deal = "4 12\n2 4\n1 5\n3 4\n4 5";
  assert.match(await stepThrough(user, PROGRAMS["halli-galli-script.py"], deal), /the same/);
  const regions = await user.regions();
  assert.ok(regions["run-step-on"] && !regions["to-difference"]);

  await user.page.click("#play");
  await user.paste("7");
  await stepThrough(user, towersInPython("n = int(input())\nrow = [n]\nrow[n] = 1"), "7");
  await user.sees(".cm-fault", "row[n] = 1");
  await user.page.click('#controls [name="line-back"]');
  await user.sees("#sentence", "Line 3. row = [7].");

  const long = "n = int(input())\nfor i in range(10**5):\n  a = i\n  b = a\nn += 1";
  await stepThrough(user, towersInPython(long), "7");
  await user.page.click('#controls [name="line-back"]');
  await user.sees("#sentence", /n = 8/);
  await user.page.click('#controls [name="line-back"]');
  await user.sees("#sentence", /A long stretch from here on is not recorded/);

  await stepThrough(user, towersInPython("n = int(input())\nwhile n:\n  n += 1"), "7");
  await user.sees("#sentence", /The recording stops here/);
});

test("on a phone the current line stays in sight, and the editor never covers the stepper", async (t) => {
  const user = await onOneCore(t, { ...PHONE, ...DRAWN });
  await stepThrough(user, edited(UNFLIPPED));
  for (let count = 0; count < 3; count++) {
    await user.tap("run-step-back");
    await eventually(async () => {
      const line = await user.page.locator(".cm-current").boundingBox();
      const editor = await user.page.locator("#code").boundingBox();
      assert.ok(
        editor.y >= 0 && line.y >= editor.y && line.y + line.height <= editor.y + editor.height,
      );
    });
  }
  await user.page.evaluate(() => scrollTo(0, 1e6));
  const editor = await user.page.locator("#code").boundingBox();
  const scene = await user.page.locator("#scene").boundingBox();
  assert.ok(editor.y + editor.height <= scene.y && scene.y + scene.height <= PHONE.viewport.height);
});
