// The main flows in Firefox, which has WebGL only where there is a display.
import assert from "node:assert/strict";
import { after, type TestContext, test } from "node:test";
import puppeteer, { type Browser } from "puppeteer-core";
import { serve } from "../../tools/site/serve.ts";
import { nimbell } from "../support/command.ts";
import { deal } from "../support/inputs.ts";
import { halliGalli, towersInC } from "../support/programs.ts";
import { assertJudged, IN_EVERY_BROWSER, samplesNamed } from "../verdicts/table.ts";
import { pretendCores } from "./chromium.ts";
import { display } from "./display.ts";
import { largeTextNames } from "./large-texts.ts";
import { CHECK_PATIENCE_MS, eventually, PATIENCE_MS } from "./waiting.ts";

const { server, url } = await serve("dist", 0);
after(() => server.close());

const withDisplay = await display();

function launch(webgl: boolean): Promise<Browser> {
  return puppeteer.launch({
    timeout: 2 * PATIENCE_MS,
    protocolTimeout: CHECK_PATIENCE_MS,
    browser: "firefox",
    executablePath: process.env.NIMBELL_FIREFOX,
    headless: !webgl,
    env: { ...process.env, ...(webgl ? withDisplay : {}) },
    extraPrefsFirefox: { "intl.accept_languages": "en-US", "webgl.disabled": !webgl },
    defaultViewport: { width: 1440, height: 860 },
  });
}

// Starting Firefox takes longer than a short test, so those without WebGL share one.
let withoutWebGl: Promise<Browser> | undefined;
after(async () => (await withoutWebGl)?.close());

async function openFirefox(t: TestContext, webgl: boolean) {
  if (!webgl) withoutWebGl ??= launch(false);
  const browser = await (webgl ? launch(true) : withoutWebGl);
  const page = await browser.newPage();
  t.after(() => (webgl ? browser : page).close());
  page.setDefaultTimeout(PATIENCE_MS);
  const go = async (address: string) => {
    await page.goto(address);
    await page.waitForSelector("#answer:not(:empty)");
  };
  await go(url);

  const chord = async (key: "KeyA" | "KeyX" | "KeyV") => {
    const modifier = process.platform === "darwin" ? "Meta" : "Control";
    await page.keyboard.down(modifier);
    await page.keyboard.press(key);
    await page.keyboard.up(modifier);
  };
  const holds = (text: string) =>
    eventually(async () => {
      const value = await page.$eval("#input", (box: HTMLTextAreaElement) => box.value);
      assert.ok(value === text, `The box holds ${JSON.stringify(value.slice(0, 80))}`);
    });
  // regions() draws the pending frame.
  const state = () => page.evaluate(() => window.nimbell.regions() && window.nimbell.state());
  return {
    page,
    go,
    state,
    until: (fields: Record<string, unknown>) =>
      eventually(async () => assert.partialDeepStrictEqual(await state(), fields)),
    async click(...names: string[]) {
      for (const name of names) {
        await eventually(async () =>
          assert.ok(name in (await page.evaluate(() => window.nimbell.regions())), `No "${name}"`),
        );
        const { x, y, width, height } = await page.evaluate(
          (key) => window.nimbell.regions()[key],
          name,
        );
        await page.mouse.click(x + width / 2, y + height / 2);
      }
    },
    /** Cuts the text out of the box and pastes it elsewhere, so the clipboard is the real one. */
    async paste(text: string) {
      await page.$eval(
        "#input",
        (box: HTMLTextAreaElement, value) => Object.assign(box, { value }).focus(),
        text,
      );
      await chord("KeyA");
      await chord("KeyX");
      await holds("");
      await page.focus("#show-rules");
      await chord("KeyV");
      await holds(text);
    },
  };
}

test("Firefox pastes, solves, replays, plays, shares and remembers", async (t) => {
  const user = await openFirefox(t, true);
  const text = deal(30_000, 2_500_000);
  await user.paste(text);
  await user.until(JSON.parse(nimbell(["solve", "--json"], text).stdout));
  await user.click("start", "step-on");
  await user.page.keyboard.press("ArrowRight");
  await user.until({ step: 2 });
  assert.ok((await user.page.$eval("canvas", (canvas) => canvas.toDataURL().length)) > 40_000);

  await user.paste("2\n4 9\n");
  await user.click("seating", "seating-both", "pile-2", "take-5");
  await user.until({ step: 1 });
  const played = await user.state();
  assert.deepEqual(played.played, [{ pile: 2, take: 5 }]);
  await user.page.click("#share");
  await user.page.waitForSelector("#share-link");
  const link = await user.page.$eval("#share-link", (box: HTMLTextAreaElement) => box.value);
  await user.page.goto("about:blank");
  await user.go(link);
  assert.deepEqual(await user.state(), played);

  await user.page.goto("about:blank");
  await user.go(url);
  assert.equal((await user.state()).answer, "koosaga");
});

test("Firefox reloads an input that is too large for an entry", async (t) => {
  const { page } = await openFirefox(t, false);
  await page.$eval("#file", (picker: HTMLInputElement) => {
    const data = new DataTransfer();
    data.items.add(new File([`1\n4${" ".repeat(9e6)}`], "input.txt"));
    Object.assign(picker, { files: data.files }).dispatchEvent(new Event("change"));
  });
  await eventually(async () => assert.notDeepEqual(await page.evaluate(largeTextNames), []));
  await page.reload();
  await page.waitForFunction(() => window.nimbell);
  assert.equal(await page.$eval("textarea", ({ value }) => value.length), 9e6 + 3);
});

test("Firefox checks C++ and Python, and stops what will not stop", async (t) => {
  const { page } = await openFirefox(t, false);
  await page.evaluate(pretendCores, 1);
  const check = (game: string, language: string, source: string) =>
    page.evaluate((request) => window.nimbell.check(request), { game, language, source });
  for (const language of ["cpp", "python"] as const) {
    const found = await check("halli-galli", language, halliGalli(language, "not-flipped"));
    assert.equal(found.mistake, "not-flipped");
  }
  for (const [body, verdict, line] of [
    ["for (volatile int i = 0; ; ) i++;", "time_limit", 6],
    ["return deep(n);", "crash", 3],
  ] as const) {
    assert.partialDeepStrictEqual(await check("stone-towers", "c", towersInC(body)), {
      verdict,
      line,
    });
  }
});

test("Firefox checks Java and JavaScript", async (t) => {
  const { page } = await openFirefox(t, false);
  await page.evaluate(pretendCores, 1);
  const failing = samplesNamed("wrong.java", "endless.java", "wrong.js", "endless.js");
  for (const sample of [...IN_EVERY_BROWSER, ...failing]) {
    const found = await page.evaluate((asked) => window.nimbell.check(asked), sample.request);
    assertJudged(found, sample, "page");
  }
});

test("Firefox without WebGL still solves and shares", async (t) => {
  const user = await openFirefox(t, false);
  await user.paste("7");
  assert.equal((await user.state()).answer, "2");
  await user.page.waitForSelector("#no-webgl", { visible: true });
  await user.page.click("#share");
  await user.page.waitForSelector("#share-link", { visible: true });
});
