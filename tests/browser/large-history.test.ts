// Back, Forward and a reload, with inputs that are too large for storage and for a history entry.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pasteInPage } from "./chromium.ts";
import { largeTextNames } from "./large-texts.ts";
import { BLANK, newPage, Visitor, visit } from "./visitor.ts";
import { eventually } from "./waiting.ts";

/** Quick to solve, and only the text itself can bring back its spaces. */
const large = (pile: number | string, spaces = 6e6) => `1\n${pile}${" ".repeat(spaces)}`;

const holds = ({ page }: Visitor, text: string) =>
  eventually(async () =>
    assert.ok((await page.evaluate(() => document.querySelector("textarea").value)) === text),
  );

const entryOf = ({ page }: Visitor) =>
  page.evaluate(() => ({ lineage: history.state.lineage, hasText: "draft" in history.state }));

async function bring(user: Visitor, text: string): Promise<string> {
  const before = await entryOf(user);
  await user.page.evaluate(pasteInPage, text);
  await eventually(async () => assert.notEqual((await entryOf(user)).lineage, before.lineage));
  return (await entryOf(user)).lineage;
}

async function bringLargeText(user: Visitor, text: string): Promise<string> {
  const name = await bring(user, text);
  await eventually(async () =>
    assert.ok((await user.page.evaluate(largeTextNames)).includes(name)),
  );
  return name;
}

test("large inputs stay out of their entries, and come back by reload, Back and Forward", async (t) => {
  const user = await visit(t, BLANK);
  const texts = [large(4), large("x"), large(5)];
  for (const text of texts) await bringLargeText(user, text);
  assert.equal((await entryOf(user)).hasText, false);
  await user.reload();
  assert.equal((await user.state()).answer, "koosaga");
  await holds(user, texts[2]);
  for (const [move, at] of [
    ["goBack", 1],
    ["goBack", 0],
    ["goForward", 1],
  ] as const) {
    await user.page[move]();
    await holds(user, texts[at]);
  }
  await eventually(async () => assert.equal((await user.page.evaluate(largeTextNames)).length, 3));
});

test("an input has its entry while it is still being solved", async (t) => {
  const user = await visit(t, BLANK);
  const wasSolving = await user.page.evaluateHandle(() => {
    const seen: boolean[] = [];
    history.pushState = () => seen.push(!document.getElementById("solving").hidden);
    return seen;
  });
  await user.page.evaluate(pasteInPage, large(30_000_000));
  await eventually(async () => assert.deepEqual(await wasSolving.jsonValue(), [true]));
});

test("a large text that the user wrote stays in its entry, as all did in earlier releases", async (t) => {
  const user = await visit(t, BLANK);
  await user.page.evaluate((value) => {
    Object.assign(document.querySelector("textarea"), { value }).dispatchEvent(new Event("input"));
  }, large("mine"));
  await eventually(async () => assert.ok((await entryOf(user)).hasText));
  await user.reload();
  await holds(user, large("mine"));
  assert.deepEqual(await user.page.evaluate(largeTextNames), []);
});

test("where IndexedDB is blocked, a large input goes into its entry after all", async (t) => {
  const page = await newPage(t, BLANK);
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  const user = await new Visitor(page).go();
  await bring(user, large(4));
  await eventually(async () => assert.ok((await entryOf(user)).hasText));
  await user.reload();
  await holds(user, large(4));
});

test("the newest 20 large inputs stay, and the page says when an older one is gone", async (t) => {
  const user = await visit(t, BLANK);
  const names = [];
  for (let count = 0; count < 21; count++)
    names.push(await bringLargeText(user, large(`x${count}`, 2e6)));
  await eventually(async () =>
    assert.deepEqual(await user.page.evaluate(largeTextNames), names.slice(1)),
  );
  await user.page.evaluate(() => history.go(-20));
  await user.sees("#notice", /no longer kept/);
});
