// Chromium, without any API that the oldest supported Safari lacks. This covers the libraries too,
// which the lint rule does not read.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LACKING } from "../../tools/compat/features.ts";
import { towersInC, towersInPython } from "../support/programs.ts";
import { launchChromium, pretendCores, SLOW_TIERING } from "./chromium.ts";
import { newPage, Visitor } from "./visitor.ts";
import { CHECK_PATIENCE_MS } from "./waiting.ts";

/** For every frame, which hands it on to the workers that it starts. */
function remove(features: string[]): void {
  const homes = (path: string[]) => {
    const owner = path.reduce((object, key) => object?.[key], globalThis);
    // Window's members, and a worker's, are on the global object itself.
    return [owner, owner?.prototype, owner === globalThis.constructor && globalThis];
  };
  const doomed = features.flatMap((feature) => {
    const path = feature.split(".");
    const key = path.pop();
    if (key.endsWith("_static")) return [[homes(path)[0], key.replace("_static", "")]];
    return homes(path).map((home) => [home, key]);
  });
  for (const [home, key] of doomed) if (home) Reflect.deleteProperty(home, key);

  const { createObjectURL } = URL;
  const preface = `(${remove})(${JSON.stringify(features)});`;
  URL.createObjectURL = (blob: Blob) =>
    createObjectURL(
      /script/.test(blob.type) ? new Blob([preface, blob], { type: blob.type }) : blob,
    );
}

const survivors = () =>
  [AbortSignal.any, Object.groupBy, globalThis.Element?.prototype.checkVisibility].filter(Boolean);

test("the page solves, replays, shares and checks with only the APIs of Safari 16.4", async (t) => {
  // In a process of its own, a sandboxed frame may start its worker before it gets the script below.
  const browser = await launchChromium("--disable-site-isolation-trials", SLOW_TIERING);
  const page = await newPage(t, {}, browser);
  t.after(() => browser.close());
  await page.addInitScript(`(${remove})(${JSON.stringify([...LACKING])})`);
  await page.addInitScript(pretendCores, 1);
  const user = await new Visitor(page).go();
  assert.equal(await page.evaluate(() => Promise.withResolvers), undefined);
  assert.deepEqual(await page.evaluate(survivors), []);

  await user.click("start", "step-on");
  await user.until({ step: 1 });
  await user.paste("7");
  await page.click("#share");
  await page.waitForSelector("#share-status:not(:empty)");
  await user.press("Escape");

  const patience = { timeout: CHECK_PATIENCE_MS };
  await page.click("#check-my-code");
  for (const source of [towersInPython(), towersInC()]) {
    await page.click(".cm-content");
    await user.press("ControlOrMeta+KeyA");
    await user.paste(source);
    await page.click("#pane-input");
    await page.click("#try-input");
    assert.match(await page.textContent("#verdict", patience), /^Right answer/);
    await page.waitForSelector("#check-progress", { ...patience, state: "hidden" });
  }
  // The compiler's and Python's workers stay for a while. The others may be ending.
  const asked = await Promise.allSettled(page.workers().map((each) => each.evaluate(survivors)));
  const answers = asked.filter((answer) => answer.status === "fulfilled");
  assert.notEqual(answers.length, 0);
  for (const { value: found } of answers) assert.deepEqual(found, []);
});
