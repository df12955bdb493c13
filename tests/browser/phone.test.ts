// Small screens and fingers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { deal, piles } from "../support/inputs.ts";
import { BLANK, PHONE, SITE, type Visitor, visit } from "./visitor.ts";
import { eventually } from "./waiting.ts";

const SCREENS = {
  upright: { ...PHONE, locale: "ko-KR" },
  sideways: { ...PHONE, viewport: { width: 740, height: 360 } },
  "zoomed to 200%": { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 },
};

const GAMES = [
  [
    deal(1000, 2_500_000),
    ["speed", "step", "jump", "save-trace", "timeline", "set-5", "steps", "edit-done"],
  ],
  [
    piles(1000, 3_000_000),
    ["seating", "moves", "restart", "values", "size", "xor", "stones", "add-pile"],
  ],
  ["5000000", ["seating", "hints", "stones", "stone", "stone-2", "n-5000000"]],
] as const;

/** The names of buttons and fields that are too small for a finger, or out of the screen. */
function awkwardControls(least: number): string[] {
  const controls = document.querySelectorAll<HTMLInputElement>("#app :is(button, select, input)");
  return [...controls]
    .filter((control) => {
      const { width, height, left, right } = control.getBoundingClientRect();
      // The numbered cells of a list may be half scrolled away.
      const small = /-\d+$/.test(control.name)
        ? Math.max(width, height) < least
        : Math.min(width, height) < least;
      return width > 0 && (small || left < 0 || right > innerWidth);
    })
    .map((control) => control.id || control.name);
}

for (const [name, screen] of Object.entries(SCREENS)) {
  test(`${name}, every control is in reach and nothing scrolls sideways`, async (t) => {
    const user = await visit(t, screen);
    await user.page.click("#fold");
    for (const [text, wanted] of GAMES) {
      await user.paste(text);
      if ("edit" in (await user.regions())) await user.click("edit");
      const regions = await user.regions();
      assert.deepEqual(
        wanted.filter((control) => !(control in regions)),
        [],
      );
      assert.deepEqual(await user.page.evaluate(awkwardControls, 40), []);
      assert.equal(
        await user.page.evaluate(() => document.documentElement.scrollWidth),
        screen.viewport.width,
      );
    }
  });
}

/** Moves one finger, or two, each from its first point to its second. */
async function swipe(user: Visitor, ...paths: [number[], number[]][]): Promise<void> {
  const session = await user.page.context().newCDPSession(user.page);
  const at = (part: number) =>
    paths.map(([[x, y], [toX, toY]], id) => ({
      id,
      x: x + (toX - x) * part,
      y: y + (toY - y) * part,
    }));
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (const part of [0.2, 0.4, 0.6, 0.8, 1, 1]) {
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(part) });
    await user.settle();
  }
  await user.delivers("touchend", () =>
    session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
  );
}

test("a drag scrubs the timeline, and a pinch zooms it", async (t) => {
  const user = await visit(t, PHONE);
  await user.paste(deal(1000, 2_500_000));
  const on = (across: number) => user.pointOf("timeline", across);
  await swipe(user, [await on(0.1), await on(0.5)]);
  assert.ok(Math.abs((await user.state()).step - 1_250_000) < 20_000);

  const { step } = await user.state();
  await swipe(user, [await on(0.45), await on(0.1)], [await on(0.55), await on(0.9)]);
  assert.equal((await user.state()).step, step);
  await user.tapAt(await on(0.02));
  assert.ok(Math.abs((await user.state()).step - 1_100_000) < 60_000);
});

test("a drag scrolls a row without picking from it, and elsewhere scrolls the page", async (t) => {
  const user = await visit(t, PHONE);
  await user.paste(piles(50, 20));
  await swipe(user, [await user.pointOf("piles", 0.9), await user.pointOf("piles", 0.1)]);
  const regions = await user.regions();
  assert.ok("pile-5" in regions && !("pile-1" in regions));
  assert.equal(await user.page.inputValue('[name="pile"]'), "1");

  const [x, y] = await user.pointOf("piles");
  await swipe(user, [
    [x, y],
    [x, y - 200],
  ]);
  await eventually(async () => {
    const scrolled = await user.page.evaluate(() => scrollY);
    assert.ok(scrolled > 100, `${scrolled}`);
  });
});

test("the header holds all its buttons at any width, in either language", async (t) => {
  for (const locale of ["en-US", "ko-KR"]) {
    const { page } = await visit(t, { ...BLANK, locale }, `${SITE}#16895`); // the longest title
    for (let width = 320; width <= 1200; width += 10) {
      await page.setViewportSize({ width: width + 1, height: 700 });
      await eventually(async () => assert.equal(await page.evaluate(() => innerWidth), width + 1));
      const { x, width: wide } = await page.locator("#share").boundingBox();
      assert.ok(x + wide <= width - 2, `${locale} at ${width + 1}`);
    }
  }
});

test("a long menu stays on a low screen, and the mistakes are a tap away", async (t) => {
  const user = await visit(t, SCREENS.sideways);
  assert.ok(await user.page.isVisible("#show-mistakes"));
  await user.tap("speed");
  const choices = Object.values(await user.regions());
  const top = await user.page.evaluate(() => scrollY);
  assert.equal(choices.length, 10);
  for (const { y, height } of choices)
    assert.ok(y >= top && y + height <= top + SCREENS.sideways.viewport.height, `${y}`);
});
