// Someone using the built page in Chromium, with real clicks, keys and a real clipboard.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, type TestContext } from "node:test";
import axe from "axe-core";
import type { BrowserContextOptions, Page } from "playwright-core";
import { serve } from "../../tools/site/serve.ts";
import { launchChromium } from "./chromium.ts";

// The checkout is served, so that the site is always tested under a sub-path.
const { server, url: root } = await serve(".", 0);
export const ROOT = root;
export const SITE = `${root}dist/`;
export const browser = await launchChromium();
after(async () => {
  await browser.close();
  server.close();
});

export const DESKTOP = { viewport: { width: 1440, height: 860 }, locale: "en-US" };
export const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** A page in a fresh profile. An uncaught exception in it fails the test. */
export async function newPage(
  t: TestContext,
  options: BrowserContextOptions = {},
  from = browser,
): Promise<Page> {
  const context = await from.newContext({
    ...DESKTOP,
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  const errors: unknown[] = [];
  context.on("weberror", (error) => errors.push(error.error()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return context.newPage();
}

export async function visit(
  t: TestContext,
  options: BrowserContextOptions = {},
  url = SITE,
): Promise<Visitor> {
  return new Visitor(await newPage(t, options)).go(url);
}

export class Visitor {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  async go(url = SITE): Promise<this> {
    await this.page.goto(url);
    await this.page.waitForFunction(() => window.nimbell);
    return this;
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.page.waitForFunction(() => window.nimbell);
  }

  state() {
    return this.page.evaluate(() => window.nimbell.state());
  }

  regions() {
    return this.page.evaluate(() => window.nimbell.regions());
  }

  text(selector: string) {
    return this.page.textContent(selector);
  }

  input() {
    return this.page.inputValue("#input");
  }

  async until(field: string, value: unknown): Promise<void> {
    await this.page.waitForFunction(
      ([key, wanted]) => window.nimbell.state()[key] === wanted,
      [field, value],
    );
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async paste(text: string): Promise<void> {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.press("ControlOrMeta+KeyV");
  }

  /** A point of a canvas control, which is first scrolled into view. */
  async pointOf(name: string, across = 0.5, down = 0.5): Promise<[number, number]> {
    const region = await this.page.evaluate((wanted) => {
      const before = window.nimbell.regions()[wanted];
      if (!before) return null;
      const beyond = before.y - scrollY + before.height / 2 - innerHeight / 2;
      if (Math.abs(beyond) + before.height / 2 > innerHeight / 2 - 10) {
        scrollBy(0, beyond);
        document.getElementById("scene")?.scrollBy(0, beyond);
      }
      const now = window.nimbell.regions()[wanted];
      return { ...now, y: now.y - scrollY };
    }, name);
    assert.ok(region, `The stage has no "${name}"`);
    return [region.x + region.width * across, region.y + region.height * down];
  }

  async click(...names: string[]): Promise<void> {
    for (const name of names) await this.page.mouse.click(...(await this.pointOf(name)));
  }

  async tap(...names: string[]): Promise<void> {
    for (const name of names) await this.page.touchscreen.tap(...(await this.pointOf(name)));
  }

  async drag(from: [number, number], to: [number, number]): Promise<void> {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to, { steps: 4 });
    await this.page.mouse.up();
  }

  async enter(field: string, text: string): Promise<void> {
    await this.click(field);
    await this.press("ControlOrMeta+KeyA");
    await this.page.keyboard.type(text);
    await this.press("Enter");
  }

  /** What a screen reader calls a canvas control. */
  label(name: string) {
    return this.text(`#controls [name="${name}"]`);
  }

  async download(start: () => Promise<unknown>): Promise<{ name: string; bytes: Buffer }> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), start()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  async drop(selector: string, name: string, contents: Buffer): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      ([title, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([Uint8Array.from(bytes)], title));
        return data;
      },
      [name, [...contents]] as const,
    );
    await this.page.dispatchEvent(selector, "drop", { dataTransfer });
  }

  /** What axe-core finds. */
  async violations(): Promise<string[]> {
    await this.framesIn(0);
    await this.page.evaluate(axe.source);
    const found = await this.page.evaluate(() => window.axe.run({ iframes: false }));
    return found.violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
  }

  /** How many of the canvas's pixels have a colour. */
  pixels(colour: string): Promise<number> {
    return this.page.evaluate((wanted) => {
      window.nimbell.regions();
      const stage = document.getElementById("stage") as HTMLCanvasElement;
      const context = new OffscreenCanvas(stage.width, stage.height).getContext("2d");
      context.drawImage(stage, 0, 0);
      const { data } = context.getImageData(0, 0, stage.width, stage.height);
      const rgb = Number.parseInt(wanted.slice(1), 16);
      let count = 0;
      for (let at = 0; at < data.length; at += 4) {
        if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === rgb) count++;
      }
      return count;
    }, colour);
  }

  /** The frames drawn in a while, once those already asked for are done. */
  framesIn(milliseconds: number): Promise<number> {
    return this.page.evaluate(async (wait) => {
      for (let count = 0; count < 4; count++) await new Promise(requestAnimationFrame);
      const before = window.nimbell.frames();
      await new Promise((resolve) => setTimeout(resolve, wait));
      return window.nimbell.frames() - before;
    }, milliseconds);
  }
}

export const BLUE = "#2563eb";
export const ORANGE = "#c2570c";
