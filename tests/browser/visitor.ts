// Someone using the built page in Chromium, with real clicks, keys and a real clipboard.
//
// A Visitor draws the pending frame before it reads or presses a key, so what follows at once from
// an action can simply be asserted. What comes later (files, the clipboard, history, media queries)
// takes until(), sees() or eventually(). What depends on time takes a stopped clock and pass().
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, type TestContext } from "node:test";
import axe from "axe-core";
import type { BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import { serve } from "../../tools/site/serve.ts";
import { launchChromium, SLOW_TIERING } from "./chromium.ts";
import { eventually, PATIENCE_MS } from "./waiting.ts";

// The checkout is served, so that the site is always tested under a sub-path.
const { server, url: root } = await serve(".", 0);
export const ROOT = root;
export const SITE = `${root}dist/`;
export const browser = await launchChromium(SLOW_TIERING);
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

export interface Options extends BrowserContextOptions {
  /** Time passes only by pass(): Nimbell does not reply, play stands still and notices stay. */
  stoppedClock?: boolean;
  /** Software WebGL is most of a page's cost, which a test that ignores the canvas can save. */
  blankCanvas?: boolean;
}

export const STOPPED = { stoppedClock: true };
export const BLANK = { blankCanvas: true };

const stopped = new WeakSet<BrowserContext>();

function refuseWebGl(): void {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...rest);
  };
}

/** A page in a fresh profile. An uncaught exception in it fails the test. */
export async function newPage(
  t: TestContext,
  { stoppedClock, blankCanvas, ...options }: Options = {},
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
  context.setDefaultTimeout(PATIENCE_MS);
  if (blankCanvas) await context.addInitScript(refuseWebGl);
  if (stoppedClock) {
    await context.clock.pauseAt("2100-01-01");
    stopped.add(context);
  }
  return context.newPage();
}

export async function visit(t: TestContext, options: Options = {}, url = SITE): Promise<Visitor> {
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

  /** By its tab, or from the list where there is none. */
  async choose(problem: string): Promise<void> {
    const tab = this.page.locator(`#tabs [value="${problem}"]`);
    if (await tab.isVisible()) return tab.click();
    await this.page.click("#problems");
    await this.page.click(`#chapters [data-problem="${problem}"]`);
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.page.waitForFunction(() => window.nimbell);
  }

  /** Draws the frame that the page has asked for, if any. */
  async draw(): Promise<void> {
    await this.page.evaluate(() => void window.nimbell.regions());
  }

  /** Also lets the canvas follow the layout: one frame sees a new size, and the next adapts. */
  async settle(): Promise<void> {
    await this.page.evaluate(
      async (frames) => {
        for (let count = 0; count < frames; count++) await new Promise(requestAnimationFrame);
        window.nimbell.regions();
      },
      stopped.has(this.page.context()) ? 0 : 3,
    );
  }

  /** Moves a stopped clock on, in one leap. */
  async pass(milliseconds: number): Promise<void> {
    assert.ok(stopped.has(this.page.context()), "The clock must be stopped");
    await this.draw();
    await this.page.clock.fastForward(milliseconds);
    await this.draw();
  }

  /** The frames drawn while a stopped clock runs for a time, after the pending one. */
  async framesDuring(milliseconds: number): Promise<number> {
    const frames = () => this.page.evaluate(() => window.nimbell.frames());
    await this.pass(0);
    const before = await frames();
    await this.page.clock.runFor(milliseconds);
    return (await frames()) - before;
  }

  async state() {
    await this.draw();
    return this.page.evaluate(() => window.nimbell.state());
  }

  async regions() {
    await this.settle();
    return this.page.evaluate(() => window.nimbell.regions());
  }

  async text(selector: string) {
    await this.draw();
    return this.page.textContent(selector);
  }

  /** From the page's own context, which need not wait for a long text to be put into the box. */
  input() {
    return this.page.evaluate(() => document.querySelector<HTMLTextAreaElement>("#input").value);
  }

  /** page.url() hears of a change only later. */
  address() {
    return this.page.evaluate(() => location.href);
  }

  /** Waits for these fields of the state. */
  until(fields: Record<string, unknown>): Promise<void> {
    return eventually(async () => assert.partialDeepStrictEqual(await this.state(), fields));
  }

  /** Waits for an element's text. */
  sees(selector: string, wanted: string | RegExp): Promise<void> {
    return eventually(async () => {
      const text = await this.text(selector);
      if (wanted instanceof RegExp) assert.match(text, wanted);
      else assert.equal(text, wanted);
    });
  }

  /** Acts, and waits for the event: Chromium may deliver wheels and touches after it has answered. */
  async delivers(type: string, act: () => Promise<unknown>): Promise<void> {
    const watch = await this.page.evaluateHandle((name) => {
      const seen = { arrived: false };
      const note = (event: Event) => {
        seen.arrived ||= !(event as TouchEvent).touches?.length;
      };
      addEventListener(name, note, { capture: true, passive: true });
      return seen;
    }, type);
    await act();
    await eventually(async () =>
      assert.ok(await watch.evaluate(({ arrived }) => arrived), `No ${type} arrived`),
    );
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      // The stage knows the keys of the frame that it last built.
      await this.draw();
      await this.page.keyboard.press(key);
    }
  }

  async paste(text: string): Promise<void> {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.press("ControlOrMeta+KeyV");
    await this.draw();
  }

  /** A point of a canvas control, which is first scrolled into view. */
  async pointOf(name: string, across = 0.5, down = 0.5): Promise<[number, number]> {
    await this.settle();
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
    for (const name of names) await this.tapAt(await this.pointOf(name));
  }

  tapAt(point: [number, number]): Promise<void> {
    return this.delivers("touchend", () => this.page.touchscreen.tap(...point));
  }

  wheel(distance: number): Promise<void> {
    return this.delivers("wheel", () => this.page.mouse.wheel(0, distance));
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
    await this.settle();
    await this.page.evaluate(axe.source);
    const found = await this.page.evaluate(() => window.axe.run({ iframes: false }));
    return found.violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
  }

  /** How many of the canvas's pixels have a colour. */
  async pixels(colour: string): Promise<number> {
    await this.settle();
    return this.page.evaluate((wanted) => {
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
}

export const BLUE = "#2563eb";
export const ORANGE = "#c2570c";
