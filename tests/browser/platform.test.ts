// The faults that canvas pages are known for.
import assert from "node:assert/strict";
import { test } from "node:test";
import { deal, piles } from "../support/inputs.ts";
import { launchChromium } from "./chromium.ts";
import { BLUE, newPage, PHONE, SITE, STOPPED, Visitor, visit } from "./visitor.ts";
import { eventually } from "./waiting.ts";

test("a paste loads wherever the focus is, other fields aside", async (t) => {
  const user = await visit(t);
  for (const [index, selector] of ["#stage", "#show-rules", "#controls button"].entries()) {
    await user.page.focus(selector);
    await user.paste(`${index + 11}`);
    assert.equal(await user.input(), `${index + 11}`);
  }
  await user.click("stone");
  await user.paste("5");
  assert.deepEqual([await user.input(), await user.page.inputValue('[name="stone"]')], ["13", "5"]);
});

test("the largest allowed inputs paste and solve", async (t) => {
  const user = await visit(t);
  await user.paste(piles(1_000_000, 30_000_000).padEnd(2 ** 24));
  assert.match(await user.text("#footer"), /1,000,000 piles/);

  // Rows this far down a list stay evenly spaced, which positions in floats would not.
  await user.enter("pile", "1000000");
  const regions = await user.regions();
  const tops = [999_997, 999_998, 999_999, 1_000_000].map((row) => regions[`row-${row}`].y);
  const gaps = tops.slice(1).map((top, index) => top - tops[index]);
  assert.ok(Math.max(...gaps) - Math.min(...gaps) <= 1 && gaps[0] > 30, `${gaps}`);

  await user.page.focus("#stage");
  await user.paste(deal(300_000, 25_000_000));
  assert.equal((await user.state()).steps, 25_000_000);
});

test("the canvas takes only its own keys, only with the focus, and Tab leaves it", async (t) => {
  const user = await visit(t);
  const { step } = await user.state();
  await user.press("ArrowLeft");
  assert.equal((await user.state()).step, step);

  await user.page.focus("#stage");
  const taken = await user.page.evaluate(() =>
    [
      { code: "ArrowLeft" },
      { code: "Backspace" },
      { code: "Tab" },
      { code: "F5" },
      { code: "F11" },
      { code: "KeyL", ctrlKey: true },
      { code: "KeyL", metaKey: true },
      { code: "ArrowLeft", altKey: true },
    ].filter(
      (key) =>
        !document.activeElement.dispatchEvent(
          new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }),
        ),
    ),
  );
  assert.deepEqual(taken, [{ code: "ArrowLeft" }]);
  await user.press("Tab");
  assert.notEqual(await user.page.evaluate(() => document.activeElement.id), "stage");
});

test("letter shortcuts work in Hangul mode", async (t) => {
  const user = await visit(t);
  await user.page.dispatchEvent("#stage", "keydown", { key: "ㄷ", code: "KeyE" });
  assert.ok("edit-done" in (await user.regions()));
});

test("losing the focus releases buttons and modifiers", async (t) => {
  const user = await visit(t);
  await user.page.mouse.move(...(await user.pointOf("timeline", 0.25)));
  await user.page.mouse.down();
  const { step } = await user.state();
  await user.page.dispatchEvent("#stage", "keydown", {
    code: "ShiftLeft",
    shiftKey: true,
    ctrlKey: true,
  });
  await user.page.evaluate(() => dispatchEvent(new Event("blur")));
  await user.page.mouse.move(...(await user.pointOf("timeline", 0.75)));
  await user.press("ArrowRight");
  assert.equal((await user.state()).step, step + 1);
});

function canvasScale(): number[] {
  window.nimbell.regions();
  const canvas = document.getElementById("stage") as HTMLCanvasElement;
  const { width, height } = canvas.getBoundingClientRect();
  const fills = width / document.getElementById("scene").clientWidth;
  return [canvas.width / width, canvas.height / height, fills].map((ratio) =>
    Number(ratio.toFixed(2)),
  );
}

test("the canvas has a pixel for each device pixel, through resizes and zooms", async (t) => {
  const user = await visit(t);
  const session = await user.page.context().newCDPSession(user.page);
  const bells = [];
  for (const [ratio, width] of [
    [1, 1440],
    [1.5, 1301],
    [2, 1440],
    [3, 901],
  ]) {
    await session.send("Emulation.setDeviceMetricsOverride", {
      width,
      height: 860,
      deviceScaleFactor: ratio,
      mobile: false,
    });
    await eventually(async () =>
      assert.deepEqual(await user.page.evaluate(canvasScale), [ratio, ratio, 1]),
    );
    assert.equal((await user.regions()).play.width >= 66, true);
    bells.push(await user.pixels(BLUE));
  }
  // Four times the pixels for the same picture, and more, since edges take a smaller share.
  assert.ok(bells[2] > 4 * bells[0] && bells[2] < 10 * bells[0], `${bells}`);
});

function limitGpu(limit: number): void {
  const { getParameter } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    return name === this.MAX_TEXTURE_SIZE ? limit : getParameter.call(this, name);
  };
}

test("a canvas too tall for the GPU is drawn whole, in fewer pixels", async (t) => {
  const limit = 1024;
  const page = await newPage(t, PHONE);
  await page.addInitScript(limitGpu, limit);
  const user = await new Visitor(page).go();
  await user.paste("2\n20 30\n");
  await user.tap("pile-2");
  // The chosen size is blue, far down the stage.
  const cell = (await user.regions())["size-30"];
  const drawn = await page.$eval(
    "#stage",
    (stage: HTMLCanvasElement, [x, y]) => {
      const context = new OffscreenCanvas(stage.width, stage.height).getContext("2d");
      context.drawImage(stage, 0, 0);
      const { top, height } = stage.getBoundingClientRect();
      const scale = stage.height / height;
      const { data } = context.getImageData(x * scale, (y - top - scrollY) * scale, 1, 1);
      return { height: stage.height, colour: data.join() };
    },
    [cell.x + 6, cell.y + 17],
  );
  assert.deepEqual(drawn, { height: limit, colour: "37,99,235,255" });
});

test("one tap acts, and typing goes to a DOM field with a number pad", async (t) => {
  const user = await visit(t, PHONE);
  await user.tap("start", "step-on", "step-on", "step");
  assert.equal((await user.state()).step, 2);
  // The focus comes with the click that the browser makes of a tap.
  await eventually(async () =>
    assert.equal(
      await user.page.evaluate(() => (document.activeElement as HTMLElement).inputMode),
      "numeric",
    ),
  );
  await user.page.keyboard.type("9");
  await user.tap("step-on");
  assert.equal((await user.state()).step, 10);
});

test("no frames are drawn while idle", async (t) => {
  const user = await visit(t, STOPPED);
  assert.equal(await user.framesDuring(5000), 0);
  await user.click("play");
  assert.ok((await user.framesDuring(700)) > 0);
  await user.click("start");
  assert.equal(await user.framesDuring(5000), 0);
});

test("the stage comes back after a lost context", async (t) => {
  const user = await visit(t);
  const before = await user.pixels(BLUE);
  const extension = await user.page.evaluateHandle(() =>
    (document.getElementById("stage") as HTMLCanvasElement)
      .getContext("webgl2")
      .getExtension("WEBGL_lose_context"),
  );
  await extension.evaluate((gpu) => gpu.loseContext());
  await user.page.waitForSelector("#no-webgl");
  await user.paste("7");
  assert.equal(await user.text("#answer"), "2");
  await user.press("ControlOrMeta+KeyZ");

  await extension.evaluate((gpu) => gpu.restoreContext());
  await user.page.waitForSelector("#no-webgl", { state: "hidden" });
  assert.equal(await user.pixels(BLUE), before);
});

test("without WebGL the answer and the controls still work", async (t) => {
  const browser = await launchChromium("--disable-3d-apis");
  const user = await new Visitor(await newPage(t, {}, browser)).go();
  t.after(() => browser.close());
  await user.paste("2 3\n1 1\n5 2\n");
  assert.equal(await user.text("#answer"), "dosu");
  assert.ok(await user.page.isVisible("#no-webgl"));
  await user.page.getByRole("button", { name: "Go to the deal" }).click();
  assert.match(await user.page.innerText("#sentence"), /^Step 0: the deal/);
});

test("a browser without WebAssembly SIMD is told so", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await page.goto(SITE);
  await eventually(async () =>
    assert.match(await page.innerText("body"), /lacks WebAssembly SIMD/),
  );
});
