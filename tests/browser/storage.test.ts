// Work that is never lost.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
// Browsers hold entries like these. They must load in every release.
import stored from "../fixtures/storage.json" with { type: "json" };
import { nimbell } from "../support/command.ts";
import { deal, dice } from "../support/inputs.ts";
import { BLANK, newPage, SITE, Visitor, visit } from "./visitor.ts";
import { eventually } from "./waiting.ts";

async function anotherTab(user: Visitor, url = SITE): Promise<Visitor> {
  return new Visitor(await user.page.context().newPage()).go(url);
}

/** A page that Playwright closes outright is not told so, as a real tab is. */
async function leave({ page }: Visitor): Promise<void> {
  await page.goto("about:blank");
  await page.close();
}

const linkTo = (text: string) => nimbell(["link", "--base", SITE], text).stdout.trim();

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
    const tab = await anotherTab(user, linkTo(text));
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

test("Back and Forward keep the newest edit of an input, with its headings", async (t) => {
  const user = await visit(t, BLANK);
  const tabs = user.page.locator("#tabs button");
  await user.page.fill("#input", "# mine\n1  1\n5 2");
  await tabs.nth(1).click();
  await tabs.nth(0).click();
  await user.page.fill("#input", "# mine\n1  1\n5 3");
  for (const game of ["fimber", "halli-galli"]) {
    await user.page.goBack();
    await user.until({ game });
  }
  assert.equal(await user.input(), "# mine\n1  1\n5 3");
  await user.paste("1 1\n1 1\n");
  await user.page.goBack();
  await eventually(async () => assert.equal(await user.input(), "# mine\n1  1\n5 3"));
});

test("moves in one game survive a reload in another", async (t) => {
  const user = await visit(t);
  await user.paste("11");
  await user.click("seating", "seating-both", "stone-3");
  await user.paste("2\n4 9");
  await user.reload();
  await user.page.getByRole("button", { name: "Stone towers" }).click();
  assert.deepEqual((await user.state()).played, [{ stone: 3 }]);
});

test("other people's links are not kept, and what is kept can be deleted", async (t) => {
  const user = await visit(t, BLANK, linkTo("7"));
  await user.page.fill("#input", "mine 8");
  for (const stones of ["9", "10", "11"]) {
    await user.paste(linkTo(stones));
    await user.reload();
  }
  await user.page.click("#show-kept");
  assert.deepEqual(await user.page.locator(".choice code").allTextContents(), ["mine 8"]);
  await user.page.getByRole("button", { name: "Delete" }).click();
  await user.reload();
  assert.equal(await user.page.isVisible("#show-kept"), false);
});

test("code that another tab overwrote can be got back, in its language", async (t) => {
  const one = await visit(t, BLANK);
  const two = await anotherTab(one);
  for (const user of [one, two]) await user.page.click("#check-my-code");
  await two.page.fill(".cm-content", "import java.util.*;");
  await two.page.close();
  await one.page.fill(".cm-content", "print(1)");
  await one.page.setViewportSize({ width: 360, height: 740 });
  const overflowing = await one.page
    .locator("#code-side button:visible")
    .evaluateAll((all) => all.filter((button) => button.scrollWidth > button.clientWidth).length);
  assert.equal(overflowing, 0);
  await one.page.click("#show-kept-code");
  await one.page.click(".choice");
  await one.sees(".cm-line", "import java.util.*;");

  await one.page.click("#play");
  for (const _ of ["there", "back"]) await one.page.click("#language");
  await one.page.click("#check-my-code");
  assert.equal(await one.page.inputValue("#code-language"), "java");
});

test("an input that cannot be stored costs no earlier input its place", async (t) => {
  const user = await visit(t, BLANK);
  for (const text of ["1\n4", "1\n5", "1\n6"]) await user.paste(text);
  await user.page.click("#show-generate");
  await user.page.fill("#generate-size", "1000000");
  await user.page.click("#generate-submit");
  await user.sees("#notice", /is under Earlier inputs\.$/);
  await user.sees("#storage", /not being saved/);
  await user.reload();
  await user.page.click("#show-kept");
  assert.deepEqual(await user.page.locator(".choice code").allTextContents(), [
    "1 / 6",
    "1 / 5",
    "1 / 4",
  ]);
});

test("rows of earlier code differ, open their own problem, and come back after Delete", async (t) => {
  const user = await visit(t, BLANK);
  const { page } = user;
  const program = (line: string) =>
    `import sys\n${"# the same\n".repeat(12)}${line}\n${"# as ever\n".repeat(12)}`;
  await page.click("#check-my-code");
  for (const line of ["first = 1", "second = 2", "third = 3"]) {
    await user.drop("#code", "a.py", Buffer.from(program(line)));
    await user.sees(".cm-content", new RegExp(line));
  }
  await user.choose("fimber");
  await page.fill(".cm-content", "int fimber;");

  await page.click("#show-kept-code");
  const rows = await page.locator(".choice").allTextContents();
  assert.match(rows[0], /^Halli Galli Python · .*\d:\d\d.*…second = 2/);
  assert.match(rows[1], /…first = 1/);
  for (const name of ["Delete", "Undo"]) await page.getByRole("button", { name }).last().click();
  assert.deepEqual(await user.violations(), []);
  await user.reload();
  await page.click("#show-kept-code");
  assert.deepEqual(await page.locator(".choice").allTextContents(), rows);

  await page.getByText("first = 1").click();
  await user.sees(".cm-content", /first = 1/);
  assert.equal((await user.state()).game, "halli-galli");
  await user.choose("fimber");
  await user.sees(".cm-content", "int fimber;");
  await page.click("#show-kept-code");
  assert.match(await user.text(".choice"), /third = 3/);
});

test("a link's code is the user's own from the first edit, and their old code is kept", async (t) => {
  const [{ fragment, game }] = JSON.parse(readFileSync("tests/fixtures/code-links.json", "utf8"));
  const edits = {
    typing: ({ page }: Visitor) => page.keyboard.type("print(77)"),
    "a paste beside the editor": async (user: Visitor) => {
      await user.press("Escape");
      await user.paste("import sys\nprint(77)");
    },
    "a file": (user: Visitor) => user.drop("#code", "a.py", Buffer.from("print(77)")),
  };
  for (const [way, edit] of Object.entries(edits)) {
    const user = await visit(t, BLANK);
    const { page } = user;
    await user.choose(game);
    await page.click("#check-my-code");
    await page.fill(".cm-content", "int mine;");
    await user.go(`${SITE}#${fragment}`);
    await page.waitForSelector("#guest");
    await edit(user);
    await user.sees("#notice", /now yours/);
    assert.ok(await page.isHidden("#guest"), way);
    await user.reload();
    await user.sees(".cm-content", /print\(77\)/);
    await page.click("#show-kept-code");
    await page.getByText("int mine;").click();
    await user.sees(".cm-content", "int mine;");
  }
});

test("persistent storage is asked for once, and only when there is work to keep", async (t) => {
  const page = await newPage(t, BLANK);
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
      return false;
    };
  });
  const asked = () => page.evaluate(() => sessionStorage.asked);
  const user = await new Visitor(page).go(linkTo("7"));
  for (const button of ["#language", "#check-my-code", "#play"]) await page.click(button);
  await user.reload();
  assert.equal(await asked(), undefined);
  for (const text of ["8", "9"]) await page.fill("#input", text);
  await eventually(async () => assert.equal(await asked(), "1"));
});

for (const seed of [7919, 104_729, 1_299_709]) {
  test(`nothing typed is lost over random steps in up to three tabs (seed ${seed})`, async (t) => {
    const roll = dice(seed);
    const first = await visit(t, BLANK);
    const tabs = [await anotherTab(first)];
    await first.page.close();
    const typed: string[] = [];
    const steps = [
      async ({ page }: Visitor) => {
        typed.push(`note${typed.length}x`);
        await page.locator("#input").press("ControlOrMeta+Home");
        await page.keyboard.insertText(`# ${typed.at(-1)}\n`);
      },
      (user: Visitor) => user.go(linkTo(deal(2, 3, roll(1000)))),
      (user: Visitor) => user.reload(),
      async (user: Visitor) => {
        await user.paste(deal(3, 4, roll(1000)));
        await user.page.goBack();
      },
      async (user: Visitor) => {
        tabs.push(await anotherTab(user));
        if (tabs.length > 3 || roll(2) === 1) await leave(...tabs.splice(tabs.indexOf(user), 1));
      },
    ];
    for (let count = 0; count < 14; count++) {
      const user = tabs[roll(tabs.length) - 1];
      await user.page.bringToFront();
      await steps[count % 2 === 0 ? 0 : roll(steps.length - 1)](user);
    }
    for (const user of tabs) await leave(user);

    const last = await anotherTab(first);
    const found = [await last.input()];
    const kept = await last.page.evaluate(
      () => Object.keys(localStorage).filter((key) => key.includes(".kept.")).length,
    );
    // Each one that is opened may put the one before it at the top of the list.
    for (let fromEnd = 1; fromEnd <= kept; fromEnd++) {
      await last.page.click("#show-kept");
      const choices = await last.page.locator(".choice").all();
      await choices.at(-fromEnd).click();
      found.push(await last.input());
    }
    assert.deepEqual(
      typed.filter((note) => !found.join().includes(note)),
      [],
    );
  });
}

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
  await page.click("#show-kept-code");
  await page.click(".choice");
  await user.sees(".cm-line", "int old;");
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
    await user.page.fill("#input", "my own 8");
    await user.paste(linkTo("7"));
    await user.sees("#notice", name === "corrupt" ? /is under Earlier/ : /could not be saved/);
    assert.ok(await user.page.isVisible("#show-kept"));
    await user.reload();
    assert.equal(await user.text("#answer"), "2");
  });
}
