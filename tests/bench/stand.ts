// The browser that is measured, and the inputs that the native programs also get.
import { execFileSync } from "node:child_process";
import type { Page } from "playwright-core";
import { serve } from "../../tools/site/serve.ts";
import { launchChromium } from "../browser/chromium.ts";
import { load } from "./in-page.ts";

export interface Timing {
  time: number;
  answer: string;
}

const LAPTOP = { viewport: { width: 1440, height: 860 } };

export const { server, url } = await serve(".", 0);
export const browser = await launchChromium();

const page = await browser.newPage(LAPTOP);
await page.goto(url);
export const loaded = await page.evaluateHandle(load);
export const cases = await loaded.evaluate((inPage) => inPage.cases);

export async function untilAnswered(fresh: Page): Promise<void> {
  await fresh.waitForSelector("#answer:not(:empty)", { state: "attached" });
}

/** A reload leaves nothing of a check but the cache. */
export async function revisit(page: Page): Promise<void> {
  await page.reload();
  await untilAnswered(page);
  await page.waitForTimeout(3000); // for the old workers to end
}

/** Runs on the real page, in a browser context that has compiled nothing yet. */
export async function onFreshPage<Result>(work: (fresh: Page) => Promise<Result>): Promise<Result> {
  const fresh = await browser.newPage(LAPTOP);
  await fresh.goto(`${url}dist/`);
  await untilAnswered(fresh);
  await fresh.waitForTimeout(1000); // a quick user's time to paste
  return work(fresh).finally(() => fresh.close());
}

/** Three of each benchmark whose name matches. */
export function timeNatively(filter = "."): [string, Timing][] {
  const options = [
    `--benchmark_filter=${filter}`,
    "--benchmark_format=json",
    "--benchmark_min_time=0.02s",
    "--benchmark_repetitions=3",
  ];
  const output = execFileSync("build/native/tests/bench/native_bench", options, {
    encoding: "utf8",
  });
  return JSON.parse(output)
    .benchmarks.filter((run) => run.run_type === "iteration")
    .map((run) => [run.run_name, { time: run.real_time, answer: run.label }]);
}
