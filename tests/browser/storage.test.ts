// Work that is never lost.
import assert from "node:assert/strict";
import { test } from "node:test";
// Browsers hold entries like these. They must load in every release.
import stored from "../fixtures/storage.json" with { type: "json" };
import { nimbell } from "../support/command.ts";
import { BLANK, newPage, SITE, Visitor, visit } from "./visitor.ts";
import { eventually } from "./waiting.ts";

async function anotherTab(user: Visitor, url = SITE): Promise<Visitor> {
  return new Visitor(await user.page.context().newPage()).go(url);
}

async function textsOf(user: Visitor): Promise<string[]> {
  const texts = [];
  for (const tab of await user.page.locator("#tabs button").all()) {
    await tab.click();
    texts.push(await user.input());
  }
  return texts;
}

test("each game's text survives switching, an instant reload and a new tab, valid or not", async (t) => {
  const user = await visit(t, BLANK);
  const texts = ["3 4\n1", "예제 입력 1\n1\n4", "11"];
  for (const [index, text] of texts.entries()) {
    await user.page.locator("#tabs button").nth(index).click();
    await user.page.fill("#input", text);
  }
  await user.reload();
  assert.equal(await user.input(), "11");
  assert.deepEqual(await textsOf(user), texts);
  assert.deepEqual(await textsOf(await anotherTab(user)), texts);
});

test("a reload keeps the text's headings and the step", async (t) => {
  const user = await visit(t);
  await user.paste("Input\n3 4\n1 1\n1 1\n1 1\n");
  const before = await user.address();
  await user.click("step-back");
  await eventually(async () => assert.notEqual(await user.address(), before));
  await user.reload();
  assert.deepEqual([(await user.state()).step, (await user.input()).slice(0, 5)], [3, "Input"]);
});

test("what a link displaces can be got back, also in a later visit", async (t) => {
  const user = await visit(t, BLANK);
  await user.paste("2\n4 my own");
  await user.reload();
  for (const text of ["1\n5", "1\n6"]) {
    const tab = await anotherTab(user, nimbell(["link", "--base", SITE], text).stdout.trim());
    await tab.reload();
    await tab.page.close();
  }

  const later = await anotherTab(user);
  assert.equal(await later.input(), "1\n6\n");
  await later.page.click("#show-kept");
  await later.page.getByText("my own").click();
  assert.equal(await later.input(), "2\n4 my own");
});

test("two tabs keep their own work", async (t) => {
  const one = await visit(t, BLANK);
  const two = await anotherTab(one);
  await one.page.fill("#input", "tab one");
  await one.reload();
  await two.page.fill("#input", "tab two");
  await two.paste("2\n4 9");
  await two.reload();
  await one.reload();
  assert.deepEqual([await one.input(), (await textsOf(two))[0]], ["tab one", "tab two"]);
  assert.deepEqual((await textsOf(await anotherTab(one))).slice(0, 2), ["tab two", "2\n4 9"]);
});

test("storage of version 1 loads whole", async (t) => {
  const page = await newPage(t, BLANK);
  await page.addInitScript((entries) => Object.assign(localStorage, entries), stored);
  const user = await new Visitor(page).go();
  assert.partialDeepStrictEqual(await user.state(), {
    game: "fimber",
    moves: "1,3,4",
    answer: "cubelover",
  });
  assert.deepEqual(await textsOf(user), ["3 4\n1", "1\n7\n", "9"]);
  assert.deepEqual(
    [await user.text("#share"), await user.text("#storage"), (await user.state()).hidden],
    ["공유", "", true],
  );
  await page.click("#show-kept");
  await page.click(".choice");
  assert.equal(await user.input(), "15");
  await page.getByRole("button", { name: "핌버" }).click();
  await page.click("#check-my-code");
  assert.deepEqual(
    [await page.textContent(".cm-line"), await page.inputValue("#code-language")],
    ["print(1)  # 핌버", "python"],
  );
});

const FAULTS = {
  blocked: () => {
    for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  },
  full: () => {
    for (let size = 2 ** 22, count = 0; size >= 1; ) {
      try {
        localStorage.setItem(`${count++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
  corrupt: () =>
    Object.assign(localStorage, {
      "nimbell.v1.game.fimber": '{"text": ',
      "nimbell.v1.game.halli-galli": "7",
    }),
};

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`${name} storage costs only the saving, and the page says so`, async (t) => {
    const page = await newPage(t, BLANK);
    await page.addInitScript(fault);
    const user = await new Visitor(page).go();
    await user.paste("7");
    await user.sees("#storage", name === "corrupt" ? /could not be read/ : /not being saved/);
    await user.reload();
    assert.equal(await user.text("#answer"), "2");
  });
}
