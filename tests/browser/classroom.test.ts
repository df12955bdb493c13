// Languages, themes, keyboards, screen readers, and no network.
import assert from "node:assert/strict";
import { resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { deal, dice } from "../support/inputs.ts";
import { pasteInPage } from "./chromium.ts";
import { BLANK, BLUE, newPage, PHONE, ROOT, SITE, STOPPED, visit } from "./visitor.ts";
import { eventually } from "./waiting.ts";

test("the browser chooses the language, and the switch is remembered", async (t) => {
  const user = await visit(t, { locale: "ko-KR" });
  await user.paste("2 2\n1 1\n2 3\n");
  assert.equal(
    await user.text("#sentence"),
    "2단계: 수연이 3을 냅니다. 맨 위 카드의 합이 5라서 수연이 종을 치고 2장을 가져갑니다. 게임 끝: 수연이 3 대 1로 이깁니다.",
  );
  await user.page.click("#language");
  await user.reload();
  assert.deepEqual(
    [await user.page.getAttribute("html", "lang"), await user.label("play")],
    ["en", "Play or pause"],
  );
});

function contrast(one: string, other: string): number {
  const luminance = (colour: string) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
      const part = Number.parseInt(colour.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
      return sum + weight * (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
    }, 0.05);
  return Math.max(luminance(one) / luminance(other), luminance(other) / luminance(one));
}

// axe cannot see into a canvas, so these are the pairs that the stage draws.
const SURFACES = ["page", "panel", "sunken", "highlight"];
const TEXT_ON = {
  ink: [...SURFACES, "first-soft"],
  muted: [...SURFACES, "first-soft", "second-soft"],
  first: [...SURFACES, "first-soft"],
  "second-ink": [...SURFACES, "second-soft"],
  good: ["good-soft"],
  bad: SURFACES,
  panel: ["ink", "first", "second"],
};

test("both themes follow the system, with AA contrast on the stage", async (t) => {
  const user = await visit(t);
  const colour = (name: string) =>
    user.page.evaluate(
      (key) => getComputedStyle(document.documentElement).getPropertyValue(`--${key}`),
      name,
    );
  // The page opens light, and each theme must differ from the one before.
  let before = await colour("panel");
  for (const colorScheme of ["dark", "light"] as const) {
    await user.page.emulateMedia({ colorScheme });
    await eventually(async () => {
      const panel = await colour("panel");
      assert.notEqual(panel, before);
      const pixels = await user.pixels(panel);
      assert.ok(pixels > 400_000, `${colorScheme}: ${pixels} pixels of ${panel}`);
    });
    before = await colour("panel");
    for (const [text, surfaces] of Object.entries(TEXT_ON)) {
      for (const surface of surfaces) {
        assert.ok(
          contrast(await colour(text), await colour(surface)) >= 4.5,
          `${colorScheme}: ${text} on ${surface}`,
        );
      }
    }
    assert.ok(contrast(await colour("stone"), await colour("panel")) >= 3);
  }
});

test("the input folds away, and the stage takes its room", async (t) => {
  const user = await visit(t);
  const before = (await user.regions()).timeline.width;
  await user.page.click("#fold");
  await eventually(async () => {
    const { width } = (await user.regions()).timeline;
    assert.ok(width > before + 300, `${before} to ${width}`);
  });
  assert.deepEqual(
    [await user.page.isVisible("#input"), await user.page.isVisible("#answer")],
    [false, true],
  );
});

test("axe-core finds no violations on any screen", async (t) => {
  for (const options of [{}, { ...PHONE, colorScheme: "dark", locale: "ko-KR" }]) {
    const user = await visit(t, options);
    for (const text of ["예제 입력\n7", "2\n4 x", "2\n4 9", deal(9, 50)]) {
      await user.paste(text);
      assert.deepEqual(await user.violations(), [], text);
    }
    if (await user.page.isHidden("#input")) await user.page.click("#fold");
    for (const opener of [
      "#show-rules",
      "#show-examples",
      "#show-generate",
      "#share",
      "#show-mistakes",
      "#stage",
    ]) {
      await user.page.press(opener, opener === "#stage" ? "Shift+Slash" : "Enter");
      assert.ok(await user.page.isVisible("#dialog"), opener);
      assert.deepEqual(await user.violations(), [], opener);
      await user.press("Escape");
    }
  }
});

test("a game is played with Tab and Enter alone, with visible focus and live regions", async (t) => {
  const user = await visit(t);
  const tabTo = async (label: string) => {
    for (let presses = 0; presses < 80; presses++) {
      const [text, outline] = await user.page.evaluate(() => [
        document.activeElement.textContent,
        getComputedStyle(document.activeElement).outlineStyle,
      ]);
      if (text === label) return assert.equal(outline, "solid");
      await user.press("Tab");
    }
    assert.fail(`Tab never reaches ${label}`);
  };
  await user.paste("2");
  await tabTo("You go first");
  await user.press("Enter", "ArrowDown", "ArrowDown", "Enter");
  await tabTo("Play both sides");
  for (const stone of ["2 · wins", "1 · loses"]) {
    await tabTo(stone);
    await user.press("Space");
  }
  await user.page
    .getByRole("status")
    .getByText("Game over: the first player wins.")
    .waitFor({ state: "attached" });
  assert.equal(await user.page.getByRole("status").locator("#answer").textContent(), "1");
  await user.paste("0");
  assert.match(await user.page.getByRole("alert").first().textContent(), /at least 1 stone/);
});

test("the policy allows no eval and no other origin, and the page needs neither", async (t) => {
  const page = await newPage(t);
  const requests: string[] = [];
  const refusals: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  page.on(
    "console",
    (message) => /Content.Security.Policy/.test(message.text()) && refusals.push(message.text()),
  );
  await page.goto(SITE);
  await page.click("#share");
  await page.waitForSelector("#share-status:not(:empty)");
  assert.deepEqual([requests.filter((url) => !url.startsWith(SITE)), refusals], [[], []]);

  // The test's own server under its other name is another origin.
  const blocked = await page.evaluateHandle(
    async (elsewhere) => {
      const directives: string[] = [];
      document.addEventListener("securitypolicyviolation", (event) =>
        directives.push(event.effectiveDirective),
      );
      setTimeout("1");
      await fetch(elsewhere).catch(() => {});
      return directives;
    },
    ROOT.replace("127.0.0.1", "localhost"),
  );
  await eventually(async () =>
    assert.deepEqual((await blocked.jsonValue()).sort(), ["connect-src", "script-src"]),
  );
});

test("nimbell.html solves, replays and plays from a file, offline", async (t) => {
  const user = await visit(t, { offline: true }, pathToFileURL(resolve("build/nimbell.html")).href);
  await user.click("start", "step-on");
  assert.ok((await user.state()).step === 1 && (await user.pixels(BLUE)) > 200);
  await user.page.getByRole("button", { name: "Stone towers" }).click();
  await user.page.fill("#input", "2");
  await user.click("stone-2");
  // Nimbell replies by the real clock here.
  await user.until({ won_by: 1 });
  await user.page.click("#show-rules");
  assert.match(await user.text("#dialog"), /Omar Cornut/);
});

test("the page has a title, a description and an icon", async (t) => {
  const { page } = await visit(t, BLANK);
  assert.match(await page.title(), /^Nimbell/);
  assert.match(await page.getAttribute('meta[name="description"]', "content"), /핌버/);
  assert.equal(
    (await fetch(new URL(await page.getAttribute('link[rel="icon"]', "href"), SITE))).status,
    200,
  );
});

// tests/web/views has the larger monkey, under ImGui's assertions. This one is for the frame.
test("a monkey at the whole page throws nothing", async (t) => {
  const user = await visit(t, { ...STOPPED, acceptDownloads: false });
  user.page.on("filechooser", () => {});
  const roll = dice(1);
  const pick = <Item>(items: Item[]) => items[roll(items.length) - 1];
  for (let action = 0; action < 400; action++) {
    const choice = roll(20);
    const { width, height } = user.page.viewportSize();
    if (choice === 1)
      await user.page.setViewportSize({ width: 320 + roll(900), height: 300 + roll(500) });
    else if (choice <= 3)
      await user.page.evaluate(
        pasteInPage,
        pick([deal(roll(30), roll(99)), "3\n4 9 20", "11", "x", "n1cut"]),
      );
    else if (choice <= 11)
      await user.press(
        pick([
          "Tab",
          "Tab",
          "Escape",
          "Space",
          "KeyE",
          "Digit3",
          "ArrowLeft",
          "ControlOrMeta+KeyZ",
        ]),
      );
    else await user.page.mouse.click(roll(width), roll(height));
    if (action % 4 === 0) await user.pass(200);
  }
  assert.ok((await user.page.evaluate(() => window.nimbell.memory())) < 40e6);
});
