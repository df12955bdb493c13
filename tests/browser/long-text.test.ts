// Inputs that are too long for a textarea to lay out, or for one task to solve.
import assert from "node:assert/strict";
import { test } from "node:test";
import { deal, piles } from "../support/inputs.ts";
import { pasteInPage } from "./chromium.ts";
import { BLANK, ROOT, STOPPED, type Visitor, visit } from "./visitor.ts";
import { eventually } from "./waiting.ts";

const LINES = "#long-input .cm-line";

/** As a script of the page's own finds it. */
const textOf = ({ page }: Visitor) => page.evaluate(() => document.querySelector("textarea").value);

async function pasteLong(user: Visitor, text: string): Promise<void> {
  await user.paste(text);
  await user.page.waitForSelector(LINES);
}

for (const [name, url] of [
  ["site", undefined],
  ["one-file page", `${ROOT}build/nimbell.html`],
]) {
  test(`the ${name} lays out only a long text's lines in view, and they can be edited`, async (t) => {
    const user = await visit(t, BLANK, url);
    const text = deal(30_000, 1000);
    await pasteLong(user, text);
    assert.ok((await user.page.locator(LINES).count()) < 200);
    assert.equal(await user.input(), text);
    // A script in an isolated context finds it too, a little later.
    await eventually(async () => assert.equal(await user.page.inputValue("#input"), text));

    await user.page.click("#long-input");
    await user.press("ControlOrMeta+Home", "End");
    await user.page.keyboard.type("00");
    await user.until({ steps: 100_000 });
    assert.ok((await textOf(user)) === text.replace("1000", "100000"));
    await user.press("ControlOrMeta+KeyZ");
    await user.until({ steps: 1000 });
    await user.sees(`${LINES} >> nth=0`, "30000 1000");
    assert.deepEqual(await user.violations(), []);
  });
}

test("undo leaves the caret where the text has changed, short or long", async (t) => {
  const user = await visit(t, BLANK);
  for (const bring of [() => user.paste(deal(99, 7)), () => pasteLong(user, deal(3000, 7))]) {
    await bring();
    await user.page.click("#text-box");
    await user.press("ControlOrMeta+Home", "End", "Backspace", "ControlOrMeta+KeyZ", "Digit0");
    await user.until({ steps: 70 });
  }
});

test("the box keeps its width in the other language, so a long text is not wrapped again", async (t) => {
  const user = await visit(t, BLANK);
  await pasteLong(user, piles(3000, 1000));
  const before = await user.page.locator("#text-box").boundingBox();
  await user.page.click("#language");
  assert.equal((await user.page.locator("#text-box").boundingBox()).width, before.width);
});

test("Tab and Shift+Tab stop once at a long text", async (t) => {
  const user = await visit(t, BLANK);
  await pasteLong(user, deal(3000, 7));
  await user.page.click("#long-input");
  const isInText = () =>
    user.page.evaluate(() => document.activeElement.shadowRoot?.activeElement?.role === "textbox");
  for (const [away, back] of [
    ["Tab", "Shift+Tab"],
    ["Shift+Tab", "Tab"],
  ]) {
    await user.press(away);
    assert.notEqual(await user.page.evaluate(() => document.activeElement.id), "long-input");
    await user.press(back);
    assert.ok(await isInText(), back);
  }
});

test("an error in a long text is shown in its place, where a paste mends it", async (t) => {
  const user = await visit(t, BLANK);
  const rows = deal(30_000, 99).split("\n");
  await pasteLong(user, rows.with(20_000, "4 many").join("\r\n"));
  await user.sees("#error", /Line 20,001, column 3/);
  await user.page.click("#show-error");
  await user.page.locator(LINES, { hasText: "4 many" }).waitFor();
  await user.paste("2");
  await user.until({ steps: 99 });
  assert.equal(await user.input(), rows.with(20_000, "4 2").join("\n"));
  await user.page.locator("#long-input .cm-focused").waitFor();
  await user.press("Backspace", "Digit3");
  await eventually(async () =>
    assert.equal(await user.input(), rows.with(20_000, "4 3").join("\n")),
  );
});

test("a very long text's answer is never shown beside the text before it", async (t) => {
  const user = await visit(t, BLANK);
  await pasteLong(user, deal(30_000, 99));
  await user.page.evaluate(pasteInPage, `1\n7${"\n".repeat(4e6)}`);
  const firstLine = await user.page.evaluate(async () => {
    for (let count = 0; count < 3; count++) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    return document.getElementById("long-input").shadowRoot.querySelector(".cm-line").textContent;
  });
  assert.equal(firstLine, "1");
});

test("a long text that changes the page's layout has its stage drawn once", async (t) => {
  const { page } = await visit(t, STOPPED);
  const widths = await page.evaluateHandle(() => {
    const drawn: number[] = [];
    WebGL2RenderingContext.prototype.clear = function () {
      drawn.push(this.drawingBufferWidth);
    };
    return drawn;
  });
  await page.evaluate(pasteInPage, `2\n4 9${"\n".repeat(5000)}`);
  await page.clock.runFor(100);
  assert.deepEqual(await widths.jsonValue(), [1440]);
});

test("a long text leaves the textarea before that is uncovered, or it would be laid out", async (t) => {
  const user = await visit(t, BLANK);
  await pasteLong(user, deal(3000, 7));
  const lengths = await user.page.evaluateHandle(() => {
    const whenUncovered: number[] = [];
    const cover = document.getElementById("long-input");
    Object.defineProperty(cover, "hidden", {
      get: () => cover.hasAttribute("hidden"),
      set(isHidden) {
        if (isHidden) whenUncovered.push(document.querySelector("textarea").textLength);
        cover.toggleAttribute("hidden", isHidden);
      },
    });
    return whenUncovered;
  });
  await user.page.click('#tabs [value="stone-towers"]');
  assert.deepEqual(await lengths.jsonValue(), [(await user.input()).length]);
});

test("scripts read and fill #input, however many lines it has", async (t) => {
  const user = await visit(t, BLANK);
  for (const text of [deal(3000, 7), deal(50_000, 7)]) {
    await pasteLong(user, text);
    assert.ok((await textOf(user)) === text);
    await user.page.fill("#input", "1 1\n2 2\n");
    await user.until({ steps: 1 });
    assert.equal(await user.input(), "1 1\n2 2\n");

    await user.page.evaluate((filled) => {
      const box = document.querySelector("textarea");
      box.value = filled;
      box.dispatchEvent(new Event("input"));
    }, text);
    await user.until({ steps: 7 });
    assert.ok((await textOf(user)) === text);
  }
});

test("a long text that comes as one keystroke is one edit, in the textarea and in the view", async (t) => {
  const user = await visit(t, BLANK);
  const example = await user.input();
  const texts = [deal(30_000, 7), deal(30_000, 8)];
  for (const [at, text] of texts.entries()) {
    await user.page.fill("#input", text.replaceAll("\n", "\r\n"));
    await user.until({ steps: 7 + at });
    assert.ok((await user.input()) === text);
  }
  await user.page.locator("#long-input .cm-focused").waitFor();
  await user.page.keyboard.type("#");
  await eventually(async () => assert.ok((await textOf(user)) === `${texts[1]}#`));
  for (let count = 0; count < 3; count++) await user.press("ControlOrMeta+KeyZ");
  assert.equal(await user.input(), example);
});

test("a few lines that come as one keystroke are one edit too, and change no other line", async (t) => {
  const user = await visit(t, BLANK);
  const text = deal(3000, 7);
  await pasteLong(user, text.slice(0, -8));
  await user.page.click("#long-input");
  await user.press("ControlOrMeta+End");
  await user.page.keyboard.insertText(text.slice(-8));
  await user.until({ steps: 7 });
  assert.ok((await textOf(user)) === text);

  await user.paste("1 1\n2 2\n");
  await user.page.fill("#input", deal(900, 8));
  await user.until({ steps: 8 });
  await user.press("ControlOrMeta+KeyZ");
  assert.equal(await user.input(), "1 1\n2 2\n");
});

test("a script that selects all of #input does not have it laid out", async (t) => {
  const user = await visit(t, BLANK);
  await pasteLong(user, deal(3000, 7));
  const session = await user.page.context().newCDPSession(user.page);
  await session.send("Performance.enable");
  await user.page.locator("#input").selectText();
  const { metrics } = await session.send("Performance.getMetrics");
  const boxes = metrics.find(({ name }) => name === "LayoutObjects").value;
  assert.ok(boxes < 3000, `${boxes} boxes`);
});

test("a long text is whole and can be edited even if its view cannot be fetched", async (t) => {
  const user = await visit(t, BLANK);
  await user.page.route(/long-view/, (route) => route.abort());
  const text = deal(2000, 7);
  await user.paste(text);
  await user.page.locator("#long-input").waitFor({ state: "hidden" });
  await user.page.click("#input");
  await user.press("ControlOrMeta+Home", "End", "Digit0");
  await user.until({ steps: 70 });
});

test("a long solve shows its progress, and gives way to the next paste", async (t) => {
  // A Visitor's own reading would finish the solve.
  const { page } = await visit(t, { ...BLANK, ...STOPPED });
  const shown = () => Promise.all([page.textContent("#answer"), page.isVisible("#solving")]);
  await page.evaluate(pasteInPage, piles(250_000, 1000));
  assert.deepEqual([await page.textContent("#reason"), ...(await shown())], ["Solving…", "", true]);
  await page.evaluate(pasteInPage, "2\n4 9\n");
  assert.deepEqual(await shown(), ["koosaga", false]);

  await page.evaluate(pasteInPage, piles(250_000, 1000));
  await page.clock.runFor(1000);
  assert.match(await page.textContent("#footer"), /250,000 piles/);
  assert.match(await page.evaluate(() => location.hash), /#n1\w{100}/);
});
