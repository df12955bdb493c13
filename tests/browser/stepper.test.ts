// The line of a wrong answer, and stepping through a program. tests/lines/ measures how often it is right.
import assert from "node:assert/strict";
import { test } from "node:test";
import { type Edit, edited } from "../lines/edits.ts";
import { PROGRAMS, requestFor } from "../lines/programs.ts";
import { towersInJavaScript, towersInPython } from "../support/programs.ts";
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

test("each language gives the line, in each way of keeping the state", async (t) => {
  const { page } = await onOneCore(t);
  for (const [edit, line, callers] of [
    [["halli-galli-structs.cpp", 26, "p[1].take(p[1]);"], 13, [26, 48]],
    [["halli-galli-arrays.c", 10, "for (i = 0; i <= m; i++) {"], 10, []],
    [["halli-galli-objects.java", 8, "deck.addLast(from.ground.get(i));"], 8, [24, 41]],
    [["halli-galli-class.py", 16, "second = Player([row[0] for row in rows])"], 16, [31]],
    [["fimber-mask.java", 19, "for (int size = 1; size < top; size++)"], 19, []],
    [["fimber-flags.c", 10, "for (int j = 1; fib[j] <= i; j++)"], 11, []],
  ] as [Edit, number, number[]][]) {
    const request = requestFor(edit[0], edited(edit));
    const found = await page.evaluate((asked) => window.nimbell.check(asked), request);
    assert.deepEqual(
      [found.verdict, found.line],
      ["wrong_answer", line],
      found.diagnosis.join("\n"),
    );
    assert.equal(found.callers.length, callers.length);
    assert.equal(found.callers.at(-1), callers.at(-1));
    assert.equal(found.step !== null, request.game === "halli-galli");
  }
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
  await user.sees("#cause p", /at line 9, in step \d+\. It is called from line 2[46]/);
  await user.sees(".cm-fault", /self.덱.extend\(other/);
  await user.sees(".cm-caller", /\.win\(/);
  await user.sees("#sentence", /first differs.*rings/);
  assert.deepEqual(await user.violations(), []);

  await user.page.focus("#stage");
  await user.press("ArrowRight");
  await user.sees(".cm-current", /self.덱.extend\(self/);
  await user.sees("#sentence", /^Line 10\..*덱 = \[/);
  await user.press("Home", "Shift+ArrowRight", "Shift+ArrowRight");
  await user.sees("#sentence", /After step 1\./);
  await user.click("run-step-back");
  await user.sees("#sentence", /The deal\./);
  await user.page.mouse.click(...(await user.pointOf("run-slider", 0.999)));
  await user.sees("#sentence", /\(printed\)/);
  await user.click("to-difference");
  await user.sees(".cm-fault", /self.덱.extend\(other/);

  await user.page.click(".cm-content");
  await user.page.keyboard.type("#");
  await eventually(async () => assert.equal(await user.page.locator(".cm-fault").count(), 0));
  await user.page.click("#play");
  await user.until({ view: "play" });
  assert.ok((await user.regions()).timeline);
});

test("a right program, a crash and a long run can be stepped through, and JavaScript says why not", async (t) => {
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
  assert.match(await user.text("#check-result"), /does not recognise/);
  await user.page.focus('#controls [name="line-on"]');
  await user.press("End");
  await user.sees("#sentence", /The recording stops here/);

  await stepThrough(user, towersInJavaScript("n++;"), "7");
  assert.match(await user.page.innerText("#steps-note"), /not for JavaScript/);
  assert.ok(await user.page.isHidden("#scene"));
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
