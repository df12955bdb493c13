// The replay of Halli Galli, on the real canvas.
import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { nimbell } from "../support/command.ts";
import { deal } from "../support/inputs.ts";
import { BLUE, STOPPED, visit } from "./visitor.ts";

const GAME = deal(40, 3000, 3);

/** The rows of `nimbell trace`; index 0 is the header. */
const TRACE = nimbell(["trace"], GAME)
  .stdout.trim()
  .split("\n")
  .map((line) => line.split("\t"));
const BELLS = [...TRACE.keys()].filter((step) => step > 0 && TRACE[step][3] !== "-");
const LAST = TRACE.length - 1;
const decksAt = (step: number) => TRACE[step].slice(4).map(Number);

async function watching(t: TestContext, text = GAME, options = {}) {
  const user = await visit(t, { ...STOPPED, ...options });
  await user.paste(text);
  await user.page.focus("#stage");
  return Object.assign(user, { step: async () => (await user.state()).step });
}

test("the transport moves by mouse and by keyboard", async (t) => {
  const user = await watching(t);
  for (const [button, key, step] of [
    ["start", "Home", 0],
    ["bell-on", "Shift+ArrowRight", BELLS[0]],
    ["step-on", "ArrowRight", BELLS[0] + 1],
    ["end", "End", LAST],
    ["step-back", "ArrowLeft", LAST - 1],
    ["bell-back", "Shift+ArrowLeft", BELLS.findLast((bell) => bell < LAST - 1)],
  ] as const) {
    const from = await user.step();
    await user.click(button);
    assert.equal(await user.step(), step, button);
    await user.enter("step", `${from}`);
    await user.press(key);
    assert.equal(await user.step(), step, key);
  }
});

test("a typed step is exact at 25,000,000, and a bad one is refused", async (t) => {
  const text = deal(2000, 25_000_000);
  const user = await watching(t, text);
  await user.press("KeyG");
  await user.page.keyboard.type("24,999,998\n");
  await user.press("ArrowRight");
  const [, row] = nimbell(["trace", "--from", "24999999"], text).stdout.split("\n");
  assert.partialDeepStrictEqual(await user.state(), {
    step: 24_999_999,
    step_decks: row.split("\t").slice(4).map(Number),
  });
  assert.match(await user.text("#sentence"), /^Step 24,999,999: Do plays/);

  await user.enter("step", "25000001");
  assert.equal(await user.text("#notice"), "Type a whole number from 0 to 25,000,000.");
  assert.equal(await user.step(), 24_999_999);
});

test("play runs at the chosen speed to the end", async (t) => {
  const user = await watching(t, deal(1000, 2_500_000));
  await user.click("speed", "speed-100000");
  await user.press("BracketRight", "Space");
  assert.partialDeepStrictEqual(await user.state(), { playing: true, speed: 1_000_000 });
  for (const playing of [true, true, false]) {
    await user.pass(1000);
    assert.equal((await user.state()).playing, playing);
  }
  assert.equal(await user.step(), 2_500_000);
});

test("cards move on a step, unless the user prefers reduced motion", async (t) => {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const user = await watching(t, GAME, { reducedMotion });
    const picture = () =>
      user.page.$eval("#stage", (stage: HTMLCanvasElement) => stage.toDataURL());
    await user.press("Home", "ArrowRight");
    await user.draw();
    const first = await picture();
    await user.pass(400);
    assert.equal((await picture()) === first, reducedMotion === "reduce", reducedMotion);
  }
});

test("the timeline scrubs, zooms to single steps and pans", async (t) => {
  const user = await watching(t, deal(1000, 2_500_000));
  const stepAt = async (across: number) => {
    await user.page.mouse.click(...(await user.pointOf("timeline", across)));
    return user.step();
  };
  await user.drag(await user.pointOf("timeline", 0.1), await user.pointOf("timeline", 0.5));
  const middle = await user.step();
  assert.ok(Math.abs(middle - 1_250_000) < 5000);

  await user.wheel(-3000);
  const first = await stepAt(0.01);
  assert.equal((await stepAt(0.99)) - first, 7);
  assert.ok(Math.abs(first - middle) < 5000);

  await user.drag(
    await user.pointOf("timeline-axis", 0.8),
    await user.pointOf("timeline-axis", 0.28),
  );
  assert.equal(await stepAt(0.01), first + 4);
  await user.click("zoom-all");
  assert.ok((await stepAt(0.99)) > 2_400_000);

  for (const [key, zoomed] of [
    ["Shift+Equal", true],
    ["NumpadSubtract", false],
    ["NumpadAdd", true],
  ] as const) {
    await user.press(key);
    await user.draw();
    assert.equal(await user.page.isEnabled('[name="zoom-all"]'), zoomed, key);
  }
});

test("jumps go to the next lead change and to each lowest point", async (t) => {
  const user = await watching(t);
  const steps = [...TRACE.keys()].slice(1);
  const lead = (step: number) => Math.sign(decksAt(step)[0] - decksAt(step)[1]);
  await user.enter("step", "1");
  await user.click("jump", "lead-change");
  assert.equal(
    await user.step(),
    steps.find((step) => lead(step) === -lead(1)),
  );

  for (const [player, key] of ["KeyD", "KeyS"].entries()) {
    await user.press(key);
    assert.equal(
      (await user.state()).step_decks[player],
      Math.min(...steps.map((step) => decksAt(step)[player])),
    );
  }
});

test("a click or a double click on a listed bell goes there", async (t) => {
  const user = await watching(t);
  await user.enter("step", `${BELLS[20]}`);
  await user.click(`bell-${BELLS[22]}`);
  assert.partialDeepStrictEqual(await user.state(), {
    step: BELLS[22],
    step_decks: decksAt(BELLS[22]),
  });
  await user.page.mouse.dblclick(...(await user.pointOf(`bell-${BELLS[24]}`)));
  assert.equal(await user.step(), BELLS[24]);
});

test("edits on the canvas rewrite the text, keep the step, and can be undone", async (t) => {
  const text = "3 4\n1 1\n2 2\n1 1\n";
  const user = await watching(t, text);
  await user.click("step-back", "edit", "su-card-2", "set-5");
  assert.equal(await user.input(), "3 4\n1 1\n2 5\n1 1\n");
  assert.partialDeepStrictEqual(await user.state(), { answer: "do", step: 3 });

  await user.click("add-pair");
  await user.press("KeyO", "Digit4");
  await user.enter("steps", "9");
  assert.equal(await user.input(), "4 9\n1 1\n4 1\n2 5\n1 1\n");
  await user.click("do-card-1", "remove-pair");
  assert.deepEqual([await user.input(), await user.step()], ["3 9\n1 1\n4 1\n2 5\n", 3]);

  await user.click("edit-undo", "edit-undo", "edit-undo", "edit-undo");
  await user.press("ControlOrMeta+KeyZ");
  assert.equal(await user.input(), text);
  await user.click("edit-redo");
  assert.equal(await user.text("#answer"), "do");
});

test("a whole deck can be scrolled", async (t) => {
  const user = await watching(t, deal(30_000, 10));
  await user.click("edit");
  await user.drag(await user.pointOf("dealt", 0.9, 0.97), await user.pointOf("dealt", 0, 0.97));
  assert.ok("do-card-30000" in (await user.regions()));
});

test("the saved trace is the command's, for the steps in view", async (t) => {
  const user = await watching(t);
  await user.enter("step", "100");
  await user.press("Equal", "Equal");
  const { name, bytes } = await user.download(() => user.click("save-trace"));
  const [from, to] = name.match(/\d+/g);
  assert.ok(Number(from) <= 100 && Number(to) >= 100 && Number(to) - Number(from) < LAST / 8, name);
  const inView = ["trace", "--decks", "--from", from, "--to", to];
  assert.equal(bytes.toString(), nimbell(inView, GAME).stdout);

  const withLargeDecks = deal(30_000, 2_000);
  await user.paste(withLargeDecks);
  await user.until(JSON.parse(nimbell(["solve", "--json"], withLargeDecks).stdout));
  const saved = await user.download(() => user.click("save-trace"));
  assert.equal(String(saved.bytes), nimbell(["trace"], withLargeDecks).stdout);
  await user.sees("#notice", /only the decks’ sizes/);
});

test("the keys are listed", async (t) => {
  const user = await watching(t);
  await user.press("Shift+Slash");
  assert.match(await user.text("#dialog"), /Shift →Next bell/);
});

test("a one-card game and a ground of 29,000 cards are drawn", async (t) => {
  const user = await watching(t, "1 1\n5 5\n");
  assert.match(await user.text("#sentence"), /lost before the bell/);
  assert.ok((await user.pixels(BLUE)) > 200);

  await user.paste(`30000 57999\n${"1 1\n".repeat(1000)}5 1\n${"1 1\n".repeat(28_999)}`);
  assert.match(await user.text("#sentence"), /Do rings and takes 57,999 cards/);
  assert.ok((await user.pixels(BLUE)) > 200 && Object.keys(await user.regions()).length < 40);
});

test("another output lists its mistakes, and the two tables are shown from where they part", async (t) => {
  const user = await watching(t, "3 9\n1 1\n1 4\n1 5\n");
  await user.page.click("#show-mistakes");
  assert.match(
    await user.text("#dialog"),
    /It printed su.*Own ground taken first.*It printed dosu/s,
  );
  await user.page.getByText("Own ground taken first").click();
  assert.match(
    await user.text("#sentence"),
    /^Step 2: the games part here\. The opponent’s ground goes/,
  );
  const regions = await user.regions();
  assert.ok(
    regions["right-do-deck"].y === regions["wrong-do-deck"].y &&
      regions["right-do-deck"].x < regions["wrong-do-deck"].x,
  );

  await user.press("End", "Home", "ArrowRight");
  assert.deepEqual((await user.state()).comparison, { mistake: "own-ground-first", step: 3 });
  await user.click("compare-close");
  assert.partialDeepStrictEqual(await user.state(), { step: 3, comparison: null });
});
