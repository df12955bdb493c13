// A reload at any moment shows the last thing that the user did. The clock is stopped, so nothing
// that the page leaves for later has happened by the time of each reload.
import assert from "node:assert/strict";
import { test } from "node:test";
import { nimbell } from "../support/command.ts";
import { deal } from "../support/inputs.ts";
import { pasteInPage } from "./chromium.ts";
import { largeTextNames } from "./large-texts.ts";
import { BLANK, newPage, SITE, STOPPED, Visitor, visit } from "./visitor.ts";
import { eventually } from "./waiting.ts";

const AT_ONCE = { ...BLANK, ...STOPPED };

const TYPED = "1 1\n5 2";
const CARDS = deal(30_000, 100, 1);
/** Past the room of session storage. */
const PILES = `1000000\n${"12345 ".repeat(1e6)}`;

const textOf = ({ page }: Visitor) => page.evaluate(() => document.querySelector("textarea").value);

const holds = (user: Visitor, text: string) =>
  eventually(async () => {
    const found = await textOf(user);
    assert.ok(found === text, `The box holds ${found.length}: ${found.slice(0, 40)}`);
  });

async function survivesReload(user: Visitor): Promise<void> {
  const [text, { game, answer }] = [await textOf(user), await user.state()];
  await user.reload();
  assert.ok(
    (await textOf(user)) === text,
    `After the reload: ${(await textOf(user)).slice(0, 40)}`,
  );
  const after = await user.state();
  assert.deepEqual([after.game, after.answer], [game, answer]);
}

async function generate({ page }: Visitor, size: string): Promise<void> {
  await page.click("#show-generate");
  await page.fill("#generate-size", size);
  await page.click("#generate-submit");
}

const WAYS_IN: Record<string, (user: Visitor) => Promise<unknown>> = {
  "a paste of 30,000 cards": ({ page }) => page.evaluate(pasteInPage, CARDS),
  "a paste of a million piles": ({ page }) => page.evaluate(pasteInPage, PILES),
  "a file of a million piles": async (user) => {
    const buffer = Buffer.from(PILES);
    await user.page.setInputFiles("#file", { name: "a.txt", mimeType: "text/plain", buffer });
    await holds(user, PILES);
  },
  "a drop": async (user) => {
    await user.drop("#stage", "a.txt", Buffer.from(deal(3000, 100, 1)));
    await holds(user, deal(3000, 100, 1));
  },
  "a long link": ({ page }) =>
    page.evaluate(pasteInPage, nimbell(["link", "--base", SITE], CARDS).stdout),
  "a generated deal": (user) => generate(user, "30000"),
};

for (const [way, bring] of Object.entries(WAYS_IN)) {
  test(`${way} survives a reload at once, and Back returns to what was typed`, async (t) => {
    const user = await visit(t, AT_ONCE);
    await user.page.fill("#input", TYPED);
    await bring(user);
    assert.ok((await textOf(user)).length > 4000);
    await survivesReload(user);
    await user.pass(1000);
    await survivesReload(user);
    await user.page.goBack();
    await holds(user, TYPED);
    await survivesReload(user);
  });
}

test("a text too large for storage survives with its edits, in any problem and place", async (t) => {
  const user = await visit(t, AT_ONCE);
  const { page } = user;
  await page.evaluate(pasteInPage, PILES);
  await user.pass(1000);
  await user.state();
  await page.locator('#controls [name="edit"]').press("Enter");
  await user.pass(100);
  const field = page.locator('#controls input[name="stones"]');
  await field.fill("7");
  await field.press("Enter");
  await user.pass(0);
  const edited = await textOf(user);
  assert.match(edited.slice(0, 20), /^1000000\s7 12345/);
  await survivesReload(user);

  await page.evaluate((value) => {
    Object.assign(document.querySelector("textarea"), { value }).dispatchEvent(new Event("input"));
  }, `${edited}x`);
  await survivesReload(user);
  await user.choose("stone-towers");
  await survivesReload(user);
  await page.click("#learn");
  await user.reload();
  await user.until({ view: "learn" });
  await user.choose("fimber");
  await holds(user, `${edited}x`);
  await survivesReload(user);
});

test("a large text that is not numbers comes from the database, and leaves it when replaced", async (t) => {
  const user = await visit(t, AT_ONCE);
  const { page } = user;
  const stored = (count: number) =>
    eventually(async () =>
      assert.equal((await page.evaluate(largeTextNames, "nimbell.tabs")).length, count),
    );
  const text = `1\n${"x".repeat(6e6)}`;
  await page.evaluate(pasteInPage, text);
  await user.choose("stone-towers");
  await user.pass(1000);
  await stored(1);
  await user.reload();
  await user.choose("fimber");
  await holds(user, text);
  await page.evaluate(pasteInPage, "2\n4 9");
  await user.pass(1000);
  await stored(0);
});

test("a million piles survive a reload that the database is too slow for", async (t) => {
  const page = await newPage(t, AT_ONCE);
  await page.addInitScript(() => {
    indexedDB.open = () => ({}) as IDBOpenDBRequest;
  });
  const user = await new Visitor(page).go();
  await page.evaluate(pasteInPage, PILES);
  await survivesReload(user);
  await survivesReload(user);
});

test("a paste in Learn, an undo across problems and My code survive a reload at once", async (t) => {
  const user = await visit(t, AT_ONCE);
  const { page } = user;
  await page.click("#learn");
  await page.evaluate(pasteInPage, CARDS);
  await survivesReload(user);
  await page.evaluate(pasteInPage, "2\n4 9");
  await page.click("#undo");
  await survivesReload(user);

  await page.click("#check-my-code");
  await page.fill(".cm-content", "print(1)");
  await user.reload();
  await user.sees(".cm-line", "print(1)");
  await page.click("#play");
  await user.reload();
  assert.equal((await user.state()).view, "play");
});

test("a reload that began before the address changed shows the newer work", async (t) => {
  const user = await visit(t, BLANK);
  const former = await user.address();
  await user.paste("2\n4 9");
  // As WebKit has it then: the address from before, and none of the entry's state.
  await user.page.addInitScript((url) => history.replaceState(null, "", url), former);
  await survivesReload(user);
});

test("a link that is opened in the same tab wins over what the tab showed", async (t) => {
  const user = await visit(t, AT_ONCE);
  await user.page.fill("#input", TYPED);
  await user.page.goto("about:blank");
  await user.go(nimbell(["link", "--base", SITE], "11").stdout.trim());
  assert.equal((await user.state()).game, "stone-towers");
});
