// Fimber and Stone towers against Nimbell, on the real canvas.
import assert from "node:assert/strict";
import { test } from "node:test";
import { piles } from "../support/inputs.ts";
import { STOPPED, type Visitor, visit } from "./visitor.ts";
import { eventually } from "./waiting.ts";

/** Nimbell thinks for 0.6 s. */
const REPLY_MS = 700;

/** Clicks whatever `choose` names on each of the user's turns, until the game is over. */
async function playToTheEnd(
  user: Visitor,
  side?: number,
  choose?: () => Promise<string>,
): Promise<void> {
  for (;;) {
    const { to_move, step } = await user.state();
    if (to_move === null) return;
    if (to_move === side) await user.click(await choose());
    else await user.pass(REPLY_MS);
    assert.equal((await user.state()).step, step + 1);
  }
}

function hinted(user: Visitor, word: string): Promise<string> {
  return user.page
    .locator("#controls button", { hasText: `· ${word}` })
    .first()
    .getAttribute("name");
}

test("a whole game of Fimber is won by clicks, and the input stays as it was", async (t) => {
  const user = await visit(t, STOPPED);
  await user.paste("3\n4 9 2\n");
  await playToTheEnd(user, 1, async () => {
    await user.click("winning-on");
    return hinted(user, "wins");
  });
  assert.match(await user.text("#sentence"), /^Game over: you win/);
  assert.deepEqual([await user.input(), await user.text("#answer")], ["3\n4 9 2\n", "koosaga"]);
});

test("a whole game of Stone towers is lost by clicks, and the slip is marked", async (t) => {
  const user = await visit(t, STOPPED);
  await user.paste("5");
  assert.deepEqual(
    [await user.label("stone-2"), await user.label("stone-4")],
    ["2 · wins", "4 · loses"],
  );
  await playToTheEnd(user, 1, () => hinted(user, "loses"));
  assert.match(await user.text("#sentence"), /^Game over: Nimbell wins.*an even number/);
  assert.ok("slip-1" in (await user.regions()));

  const { played } = await user.state();
  await user.click("restart", "redo");
  assert.deepEqual((await user.state()).played, played.slice(0, 2));
  await user.click("undo");
  assert.equal((await user.state()).step, 0);
});

test("the user can take either side, both, or none", async (t) => {
  const user = await visit(t, STOPPED);
  await user.paste("7");
  await user.click("seating", "seating-second");
  await playToTheEnd(user, 2, () => hinted(user, "wins"));
  assert.equal((await user.state()).won_by, 2);

  await user.paste("4");
  await user.click("seating", "seating-both", "restart", "stone-4", "stone-3");
  assert.deepEqual((await user.state()).played, [{ stone: 4 }, { stone: 3 }]);
  await user.click("seating", "seating-watch");
  await playToTheEnd(user);
  assert.equal(await user.framesDuring(5000), 0);
});

test("hints can be turned off", async (t) => {
  const user = await visit(t, STOPPED);
  await user.paste("2\n9 4\n");
  assert.equal(await user.label("take-5"), "Take 5 · wins");
  await user.click("hints");
  assert.deepEqual(
    [await user.label("take-5"), await user.text("#sentence")],
    ["Take 5", "Your move."],
  );
});

test("piles and N are edited on the canvas", async (t) => {
  const user = await visit(t, STOPPED);
  await user.paste("2\n9 4\n");
  await user.click("edit", "pile-2", "stones-up", "add-pile");
  await user.enter("stones", "1,000");
  assert.equal(await user.input(), "3\n9 5 1000\n");
  await user.enter("stones", "0");
  assert.match(await user.text("#notice"), /at least 1 stone/);
  await user.click("pile-1", "remove-pile", "edit-done");
  assert.equal(await user.input(), "2\n5 1000\n");

  await user.page.focus("#stage");
  await user.paste("9");
  await user.click("n-11");
  assert.deepEqual([await user.input(), await user.text("#answer")], ["11\n", "2"]);
});

test("the mex is worked out for any size", async (t) => {
  const user = await visit(t, STOPPED);
  await user.paste("1\n9\n");
  assert.equal(await user.label("reach-2"), "−2 → 7: value 3");
  await user.enter("size", "206025");
  assert.equal(await user.label("size-206025"), "Size 206,025: value 15");
});

test("other move sets reach 10^18, and cannot strand the piles", async (t) => {
  const user = await visit(t, STOPPED);
  await user.paste("1\n9\n");
  await user.click("moves", "moves-list");
  await user.enter("move-list", "7 2 4");
  await user.page.fill("#input", "1\n1000000000000000000\n");
  assert.partialDeepStrictEqual(await user.state(), {
    moves: "2,4,7",
    period: 3,
    pre_period: 8,
    warnings: [],
  });

  await user.click("moves", "moves-fibonacci");
  assert.match(await user.text("#notice"), /above the limit of 30,000,000/);
  await user.click("moves", "moves-any");
  await user.enter("take", "1000000000000000000");
  assert.partialDeepStrictEqual(await user.state(), {
    won_by: 1,
    played: [{ pile: 1, take: "1000000000000000000" }],
  });
});

test("100,000 piles and 5,000,000 stones are playable, and only what is in sight is drawn", async (t) => {
  const user = await visit(t, STOPPED);
  await user.paste(piles(100_000, 3_000_000));
  await user.enter("pile", "100000");
  assert.ok(
    "row-100000" in (await user.regions()) && Object.keys(await user.regions()).length < 100,
  );
  await user.click("take-1");
  await user.pass(REPLY_MS);
  assert.equal((await user.state()).step, 2);

  await user.paste("5000000");
  await user.enter("stone", "2500000");
  await user.pass(REPLY_MS);
  assert.equal((await user.state()).step, 2);
  await user.enter("stone", "4999999");
  assert.match(await user.text("#notice"), /too big/);
});

test("a typed move waits for Enter or its button, and other typing for its own subject", async (t) => {
  const user = await visit(t, STOPPED);
  const type = async (field: string, text: string) => {
    await user.click(field);
    await user.page.keyboard.type(text);
  };
  await user.paste("2\n20 30\n");
  await type("take", "13");
  await user.click("pile-2");
  assert.equal((await user.state()).step, 0);
  await type("take", "8");
  await user.click("take-confirm");
  assert.deepEqual((await user.state()).played, [{ pile: 2, take: 8 }]);

  await user.click("edit");
  await type("stones", "7");
  await user.click("pile-1");
  assert.equal(await user.input(), "2\n20 7\n");

  // Stone towers has a field of the same name.
  await type("stones", "5");
  await user.drop("#stage", "input.txt", Buffer.from("12"));
  await user.until({ game: "stone-towers" });
  await user.page.focus("#stage");
  assert.equal(await user.input(), "12");
});

test("each game fits a laptop, and a short input stands still above the stage", async (t) => {
  const user = await visit(t, { viewport: { width: 1280, height: 720 } });
  const overflow = () => user.page.$eval("#scene", (it) => it.scrollHeight - it.clientHeight);
  for (const tab of await user.page.locator("#tabs button").all()) {
    await tab.click();
    await eventually(async () => {
      await user.settle();
      assert.equal(await overflow(), 0);
    });
  }
  const box = await user.page.locator("#input").boundingBox();
  assert.ok(box.width * box.height < (1280 * 720) / 20);
  for (const text of ["", "x\n\n\n\n", "예제 입력\n7"]) {
    await user.page.fill("#input", text);
    assert.deepEqual(await user.page.locator("#input").boundingBox(), box);
  }
});
