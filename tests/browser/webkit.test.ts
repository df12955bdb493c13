// The main flows in WebKit, Safari's engine. Only Linux has this build of it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { Key } from "selenium-webdriver";
import { serve } from "../../tools/site/serve.ts";
import { zipFromWindows } from "../support/class.ts";
import { nimbell } from "../support/command.ts";
import { deal } from "../support/inputs.ts";
import {
  towersInC,
  towersInJava,
  towersInJavaScript,
  towersInPython,
} from "../support/programs.ts";
import { assertJudged, IN_EVERY_BROWSER } from "../verdicts/table.ts";
import { pasteInPage, pretendCores } from "./chromium.ts";
import { largeTextNames } from "./large-texts.ts";
import { eventually } from "./waiting.ts";
import { launchWebKit } from "./webdriver.ts";

const skip = process.platform !== "linux";
const { server, url } = await serve("dist", 0);
after(() => server.close());
const { browser, coresInUse } = skip ? {} : await launchWebKit();

const actions = () => browser.actions({ async: true });

const pressWithControl = (key: string) =>
  actions().keyDown(Key.CONTROL).keyDown(key).keyUp(key).keyUp(Key.CONTROL).perform();

const read = (selector: string, property: "value" | "textContent") =>
  browser.executeScript((where, what) => document.querySelector(where)?.[what], selector, property);

// regions() draws the pending frame.
const state = () => browser.executeScript(() => window.nimbell.regions() && window.nimbell.state());

const until = (fields: Record<string, unknown>) =>
  eventually(async () => assert.partialDeepStrictEqual(await state(), fields));

const untilStarted = () =>
  eventually(async () => assert.ok(await browser.executeScript(() => "nimbell" in window)));

async function open(address: string): Promise<void> {
  await browser.get("about:blank");
  await browser.get(address);
  await untilStarted();
}

async function reload(): Promise<void> {
  // The driver may answer while a busy page is still leaving, which must not pass for the new one.
  await browser.executeScript(() => Reflect.deleteProperty(window, "nimbell"));
  await browser.navigate().refresh();
  await untilStarted();
}

/** Each is a control of the canvas, or else a selector. */
async function click(...names: string[]): Promise<void> {
  const middleOf = (name: string) => {
    const box =
      window.nimbell.regions()[name] ?? document.querySelector(name)?.getBoundingClientRect();
    return box?.width ? [box.x + box.width / 2, box.y + box.height / 2] : null;
  };
  for (const name of names) {
    await eventually(async () =>
      assert.ok(await browser.executeScript(middleOf, name), `No ${name}`),
    );
    const [x, y] = (await browser.executeScript(middleOf, name)).map(Math.round);
    await actions().move({ x, y, duration: 0 }).click().perform();
  }
}

/** Cuts the text out of the box and pastes it elsewhere, so the clipboard is the real one. */
async function paste(text: string): Promise<void> {
  const holds = (wanted: string) =>
    eventually(async () => assert.ok((await read("#input", "value")) === wanted));
  await browser.executeScript((value) => {
    const box = Object.assign(document.querySelector("textarea"), { value });
    box.focus();
    box.select();
  }, text);
  await pressWithControl("x");
  await holds("");
  await browser.executeScript(() => document.getElementById("show-rules").focus());
  await pressWithControl("v");
  await holds(text);
}

test("WebKit pastes, solves, replays, plays, shares and remembers", { skip }, async () => {
  await open(url);
  const text = deal(300, 2_500_000);
  await paste(text);
  await until(JSON.parse(nimbell(["solve", "--json"], text).stdout));
  await click("start", "step-on");
  await until({ step: 1 });
  await actions().sendKeys(Key.ARROW_RIGHT).perform();
  await until({ step: 2 });
  const picture = await browser.executeScript(
    () => document.querySelector("canvas").toDataURL().length,
  );
  assert.ok(picture > 40_000, "WebGL draws the stage");

  await paste("2\n4 9\n");
  await click("seating", "seating-both", "pile-2", "take-5");
  await until({ played: [{ pile: 2, take: 5 }] });
  const played = await state();
  await click("#share");
  await eventually(async () => assert.ok(await read("#share-link", "value")));
  await open(await read("#share-link", "value"));
  assert.deepEqual(await state(), played);

  await open(url);
  assert.equal(await read("#input", "value"), "2\n4 9\n");

  await click("#check-my-code");
  const hasEditor = () => Boolean(document.querySelector("#code > *")?.shadowRoot);
  await eventually(async () =>
    assert.ok(await browser.executeScript(hasEditor), "CodeMirror loads"),
  );
});

test("WebKit goes back to an input that is too large for an entry", { skip }, async () => {
  await open(url);
  await browser.executeScript(pasteInPage, `1\n4${" ".repeat(6e6)}`);
  await browser.executeScript(pasteInPage, "11");
  await eventually(async () =>
    assert.notDeepEqual(await browser.executeScript(largeTextNames), []),
  );
  await browser.executeScript(() => history.back());
  await until({ answer: "cubelover" });
  await reload();
  await until({ answer: "cubelover" });
  assert.equal(
    await browser.executeScript(() => document.querySelector("textarea").value.length),
    6e6 + 3,
  );
});

test("WebKit keeps a million piles through a reload and a leave at once", { skip }, async () => {
  const lengthOf = () =>
    browser.executeScript(() => document.querySelector("textarea").value.length);
  await open(url);
  await browser.executeScript(pasteInPage, `1000000\n${"12345 ".repeat(1e6)}`);
  await reload();
  assert.equal(await lengthOf(), 6e6 + 8);
  await open(url);
  assert.equal(await lengthOf(), 6e6 + 8);
  await browser.executeScript(pasteInPage, "1\n4");
});

test("WebKit draws a lesson, opens a link with code, and marks a zip", { skip }, async () => {
  const sees = (selector: string, words: RegExp) =>
    eventually(async () => assert.match((await read(selector, "textContent")) ?? "", words));
  await open(`${url}#learn/winning/mark`);
  await until({ place: "winning/mark" });
  await click("option-win");
  await until({ reply: "right" });
  const picture = await browser.executeScript(
    () => document.querySelector("canvas").toDataURL().length,
  );
  assert.ok(picture > 40_000, "the lessons' module draws too");

  const [{ fragment }] = JSON.parse(readFileSync("tests/fixtures/code-links.json", "utf8"));
  await open(`${url}#${fragment}`);
  await sees("#guest-note", /someone else/);
  await browser.executeScript(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], "all.zip"));
      document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [...(await zipFromWindows({ "KKCCSS.js": "(" }))],
  );
  await sees("#marks tbody", /김철수.*Compile error/s);
});

// Not from the panel, with which the same checks cost three times as much here.
for (const [language, wrong, endless, line] of [
  [
    "python",
    towersInPython("n = int(input())\nif n == 6: n += 1"),
    towersInPython("while True: pass"),
    2,
  ],
  ["java", towersInJava("if (n == 6) n++;"), towersInJava("while (n > 0) {}"), 3],
  ["javascript", towersInJavaScript("if (n == 6) n++;"), towersInJavaScript("for (;;);"), 3],
  ["c", towersInC("if (n == 6) n++;"), towersInC("for (;;) {}"), 6],
] as const) {
  const request = { game: "stone-towers", language };
  const check = (source: string) =>
    browser.executeScript((asked) => window.nimbell.check(asked), { ...request, source });

  test(`WebKit finds the input that breaks a program in ${language}`, { skip }, async () => {
    await open(url);
    await browser.executeScript(pretendCores, 1);
    const { verdict, input } = await check(wrong);
    assert.deepEqual([verdict, input.trim()], ["wrong_answer", "6"]);
  });

  test(`WebKit really stops an endless program in ${language}`, { skip }, async () => {
    assert.partialDeepStrictEqual(await check(endless), { verdict: "time_limit", line });
    await eventually(async () => assert.ok((await coresInUse()) < 0.2));
  });

  test(`WebKit really stops a program in ${language} that is cancelled`, { skip }, async () => {
    await browser.executeScript(
      (asked) => {
        const cancel = new AbortController();
        window.cancelCheck = () => cancel.abort();
        window.nimbell.check({ ...asked, signal: cancel.signal }).catch(() => {});
      },
      { ...request, source: endless },
    );
    await eventually(async () => assert.ok((await coresInUse()) > 0.2));
    await browser.executeScript(() => window.cancelCheck());
    await eventually(async () => assert.ok((await coresInUse()) < 0.2));
  });
}

for (const sample of IN_EVERY_BROWSER) {
  test(`WebKit gives ${sample.name} ${sample.verdict}`, { skip }, async () => {
    const found = await browser.executeScript(
      (asked) => window.nimbell.check(asked),
      sample.request,
    );
    assertJudged(found, sample, "page");
  });
}
