// Learn: its lessons by real clicks, the ways in and out, and what it keeps.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { BLANK, BLUE, newPage, PHONE, ROOT, SITE, Visitor, visit } from "./visitor.ts";
import { eventually } from "./waiting.ts";

const PROBLEMS = [
  "stone-game",
  "stone-game-6",
  "nim",
  "nim",
  "fimber",
  "fimber",
  "stone-towers",
  "halli-galli",
];

async function learner(t, place = "", options = {}): Promise<Visitor> {
  const visitor = await visit(t, options, `${SITE}#learn${place && `/${place}`}`);
  await visitor.until({ view: "learn", done: false });
  return visitor;
}

/** Clicks where the control is, if the stage has one that is enabled. Returns the state after. */
async function hit({ page }: Visitor, name: string) {
  const { x, y, width, height } = await page.evaluate(
    (wanted) => window.nimbell.regions()[wanted],
    name,
  );
  await page.mouse.click(x + width / 2, y + height / 2);
  return page.evaluate(() => window.nimbell.state());
}

function optionsOf({ page }: Visitor): Promise<string[]> {
  return page.evaluate(() => {
    window.nimbell.regions();
    const buttons = document.querySelectorAll<HTMLButtonElement>(
      '#controls [aria-disabled="false"]',
    );
    return [...buttons].map(({ name }) => name).filter((name) => /^(option-|go-on)/.test(name));
  });
}

/** Tries each option in turn, as one who knows nothing. Returns how many were refuted. */
async function completeScreen(visitor: Visitor): Promise<number> {
  let refuted = 0;
  for (let tried = 0; !(await visitor.state()).done; ) {
    const options = await optionsOf(visitor);
    if (options.length === 0) {
      await visitor.until({ done: true }); // the race
      break;
    }
    const { reply } = await hit(visitor, options[tried]);
    tried = reply === "wrong" ? tried + 1 : 0;
    if (reply === "wrong") refuted++;
    if ((await optionsOf(visitor)).includes("go-on")) await hit(visitor, "go-on");
  }
  return refuted;
}

test("every lesson is completed by clicks, and ends at its problem", async (t) => {
  const visitor = await learner(t, "", {
    viewport: { width: 480, height: 1100 },
    reducedMotion: "reduce",
  });
  for (const [index, game] of PROBLEMS.entries()) {
    let refuted = 0;
    while (!String((await visitor.state()).place).endsWith("/end")) {
      refuted += await completeScreen(visitor);
      await hit(visitor, "next");
    }
    assert.ok(refuted > 0);
    assert.partialDeepStrictEqual(await visitor.state(), { lesson: index + 1, done: true });
    const toCode = index % 2 === 1;
    await visitor.click(toCode ? "code-it" : "play-it");
    await visitor.until({ game, view: toCode ? "code" : "play" });
    if (!toCode) assert.partialDeepStrictEqual(await visitor.state(), { hidden: true, step: 0 });
    await visitor.page.goBack();
    await visitor.until({ view: "learn", lesson: index + 1 });
    if (index + 1 < PROBLEMS.length) await visitor.click("next");
  }
});

test("the lessons are no part of the first load, and a failed download can be tried again", async (t) => {
  const page = await newPage(t);
  let requests = 0;
  await page.route(/lessons.*\.wasm/, (route) =>
    ++requests === 1 ? route.abort() : route.continue(),
  );
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  const visitor = await new Visitor(page).go();
  assert.deepEqual(
    fetched.filter((url) => url.includes("lessons")),
    [],
  );

  await page.click("#learn");
  await visitor.sees("#learn-status", /could not be loaded/);
  await page.click("#learn-retry");
  await visitor.until({ view: "learn", place: "winning/play" });
  assert.ok((await visitor.pixels(BLUE)) > 50);
  await page.click("#play");
  assert.ok("timeline" in (await visitor.regions()));
  assert.ok((await visitor.pixels(BLUE)) > 500);
});

test("a link opens a given screen, the address follows, and Back leaves Learn", async (t) => {
  const visitor = await visit(t);
  await visitor.paste("3\n1 2 3");
  await visitor.page.click("#its-lesson");
  await visitor.until({ view: "learn", place: "fast-enough/add" });
  await visitor.click("next");
  assert.equal(await visitor.address(), `${SITE}#learn/fast-enough/play`);
  await visitor.page.click("#share");
  assert.equal(await visitor.page.inputValue("#share-link"), await visitor.address());
  await visitor.press("Escape", "ControlOrMeta+KeyZ");
  await visitor.page.goBack();
  await visitor.until({ view: "play", game: "fimber" });
  assert.equal(await visitor.input(), "3\n1 2 3");

  await visitor.go(`${SITE}#learn/xor/later`);
  await visitor.sees("#notice", /no such lesson/);
  await visitor.page.click("#tabs button:nth-child(2)");
  await visitor.until({ view: "play", game: "fimber" });
  assert.doesNotMatch(await visitor.address(), /learn/);
});

test("the place and the progress are kept", async (t) => {
  const visitor = await learner(t, "xor/digits");
  await visitor.click("option-0", "option-1", "option-1", "lesson-3");
  await visitor.go(SITE);
  await visitor.page.click("#learn");
  await visitor.until({ place: "two-piles/play" });
  await visitor.click("lesson-4");
  await visitor.until({ place: "xor/keep-zero" });
});

test("the answers on a screen survive a reload, and those of version 1 load", async (t) => {
  const visitor = await learner(t, "xor/digits", BLANK);
  for (const name of ["option-0", "option-1"]) await visitor.page.click(`[name="${name}"]`);
  const before = await visitor.text("#sentence");
  await visitor.reload();
  await visitor.sees("#sentence", before);

  const stored = JSON.parse(readFileSync("tests/fixtures/lesson-answers.json", "utf8"));
  const page = await newPage(t, BLANK);
  await page.addInitScript((entries) => Object.assign(localStorage, entries), stored);
  const returning = await new Visitor(page).go(`${SITE}#learn`);
  await returning.until({ place: "winning/play", reply: "right", done: true });
});

test("a double click or tap answers one question and turns one screen", async (t) => {
  const byMouse = async (visitor: Visitor, name: string) =>
    visitor.page.mouse.dblclick(...(await visitor.pointOf(name)));
  // The touches carry their own times, so that no busy machine parts them.
  const byFinger = async (visitor: Visitor, name: string) => {
    const [x, y] = await visitor.pointOf(name);
    const session = await visitor.page.context().newCDPSession(visitor.page);
    const start = Date.now() / 1000;
    for (const [index, touchPoints] of [[{ x, y }], [], [{ x, y }], []].entries()) {
      const type = touchPoints.length > 0 ? "touchStart" : "touchEnd";
      const touch = { type, touchPoints, timestamp: start + index / 20 } as const;
      await visitor.delivers(touchPoints.length > 0 ? "pointerdown" : "touchend", () =>
        session.send("Input.dispatchTouchEvent", touch),
      );
    }
  };
  for (const [options, twice] of [
    [{}, byMouse],
    [BLANK, (visitor: Visitor, name: string) => visitor.page.dblclick(`[name="${name}"]`)],
    [PHONE, byFinger],
  ] as const) {
    const visitor = await learner(t, "xor/digits", options);
    await twice(visitor, "option-0");
    assert.equal((await visitor.state()).reply, "right");
    await twice(visitor, "next");
    assert.equal((await visitor.state()).place, "xor/keep-zero");
  }
});

test("a wrong answer is played out move by move", async (t) => {
  const visitor = await learner(t, "", { stoppedClock: true });
  await visitor.click("option-take-1-1");
  assert.match(await visitor.text("#sentence"), /^That move loses. Nimbell answers with “take 1”/);
  // The tint of a stone that Nimbell has just taken.
  assert.equal(await visitor.pixels("#fdf1e7"), 0);
  for (let second = 0; second < 4; second++) await visitor.pass(1000);
  assert.ok((await visitor.pixels("#fdf1e7")) > 100);
});

test("a keyboard and a screen reader do without the canvas", async (t) => {
  const visitor = await learner(t, "winning/play", { ...BLANK, locale: "ko-KR" });
  assert.match(await visitor.text("#sentence"), /그림: 돌 5개/);
  for (let move = 0; move < 2; move++) {
    await visitor.page.getByRole("button", { name: "2개 가져가기" }).focus();
    await visitor.press("Enter");
  }
  await visitor.until({ done: true });
  await visitor.page.focus('#controls [name="next"]');
  await visitor.press("ArrowRight");
  await visitor.until({ place: "winning/no-way-out" });
  assert.deepEqual(await visitor.violations(), []);
});

test("on a dark phone a finger picks a square and a lesson", async (t) => {
  const visitor = await learner(t, "two-piles/diagonal", { ...PHONE, colorScheme: "dark" });
  await visitor.tap("option-take-2-1");
  await visitor.until({ reply: "right" });
  assert.ok((await visitor.pixels("#1a202b")) > 10_000);
  assert.deepEqual(await visitor.violations(), []);
  await visitor.tap("lessons", "lesson-8");
  await visitor.until({ place: "deque/top" });
  assert.equal(await visitor.page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("the one-file page has the lessons inside it", async (t) => {
  const visitor = await visit(t, {}, `${ROOT}build/nimbell.html#learn/grundy/mex`);
  await visitor.until({ place: "grundy/mex" });
  await visitor.click("option-1");
  await visitor.until({ reply: "right" });
});

test("one switch hides every answer and all working, through a reload too", async (t) => {
  const visitor = await visit(t);
  await visitor.page.getByRole("switch").click();
  assert.equal(await visitor.text("#answer"), "");
  assert.deepEqual(
    Object.keys(await visitor.regions()).filter((name) => /^bell-\d/.test(name)),
    [],
  );
  await visitor.page.click("#show-examples");
  assert.match(await visitor.text("#dialog-body"), /^(Example \d)+$/);
  await visitor.press("Escape");
  await visitor.paste("2\n1 2");
  assert.doesNotMatch(await visitor.text("#sentence"), /win|XOR/);
  assert.doesNotMatch(await visitor.label("pile-1"), /value/);
  const whileHidden = Object.keys(await visitor.regions());
  await visitor.page.click("#reveal");
  assert.match(await visitor.label("pile-1"), /value/);
  const charts = (names: string[]) => names.filter((name) => name === "values");
  assert.deepEqual(charts(whileHidden), []);
  assert.notDeepEqual(charts(Object.keys(await visitor.regions())), []);
  assert.equal(await visitor.text("#answer"), "koosaga");
  await visitor.reload();
  await visitor.paste("7");
  await visitor.until({ game: "stone-towers", hidden: true });
  await visitor.page.getByRole("switch", { checked: true }).click();
  await eventually(async () => assert.equal(await visitor.text("#answer"), "2"));
});
