// A check in the page with the tools cached, beside the command on the same file.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import type { Page } from "playwright-core";
import { pasteInPage } from "../browser/chromium.ts";
import { halliGalli } from "../support/programs.ts";
import { expect, median } from "./figures.ts";
import { timeCheck, timeCheckButton } from "./in-page.ts";
import { onFreshPage, untilAnswered } from "./stand.ts";

const VISITS = 3;

/** To fetch the code from another window. */
const PASTING_MS = 4000;

/** A reload leaves nothing of a check but the cache. */
async function revisit(page: Page): Promise<void> {
  await page.reload();
  await untilAnswered(page);
  await page.waitForTimeout(3000); // for the old workers to end
}

/** In seconds. The compilers and the JVM are the system's. */
function timeCommand(game: string, name: string, source: string, status: number): number {
  const folder = mkdtempSync(`${tmpdir()}/nimbell-`);
  writeFileSync(`${folder}/${name}`, source);
  const env = { ...process.env, PATH: process.env.NIMBELL_HOST_PATH };
  const start = performance.now();
  const run = spawnSync("build/native/nimbell", ["check", game, `${folder}/${name}`], { env });
  const seconds = (performance.now() - start) / 1000;
  rmSync(folder, { recursive: true });
  if (run.status !== status) throw new Error(`${name}: ${run.stdout}${run.stderr}`);
  return seconds;
}

/** Each source differs, as a mended one does, so that no build is remembered. */
async function checkAnew(page: Page, source: string, isRight: boolean) {
  const mark = source.includes("#include") ? "//" : "#";
  await page.evaluate(pasteInPage, `${source}\n${mark} ${Math.random()}\n`);
  const timing = await page.evaluate(timeCheckButton);
  if (/^Accepted/.test(timing.words) !== isRight) throw new Error(timing.words);
  return timing;
}

async function visitMyCode(page: Page, source: string, isRight: boolean) {
  await page.click("#check-my-code");
  await page.waitForTimeout(PASTING_MS);
  const first = await checkAnew(page, source, isRight);
  await page.waitForTimeout(PASTING_MS);
  const again = await checkAnew(page, source, isRight);
  await revisit(page);
  return { first: first.verdict, whole: first.whole, again: again.verdict, ...again.phases };
}

async function timeVisits(name: string, source: string, isRight: boolean) {
  const samples = await onFreshPage(async (page) => {
    await visitMyCode(page, source, isRight); // which fills the cache
    const visits: Record<string, number>[] = [];
    while (visits.length < VISITS) {
      const command = timeCommand("halli-galli", name, source, isRight ? 0 : 1);
      visits.push({ command, ...(await visitMyCode(page, source, isRight)) });
    }
    return visits;
  });
  return (key: string) => median(samples.map((sample) => sample[key]));
}

function expectRatio(name: string, [one, other]: number[], bound: number, target?: number): void {
  expect(`${name}: ${one.toFixed(1)} s / ${other.toFixed(1)} s`, one / other, "≤", bound, target);
}

export async function measureChecks(): Promise<void> {
  const wrong = await timeVisits("main.cpp", halliGalli("cpp", "not-flipped"), false);
  expectRatio("wrong C++, first check / command", [wrong("first"), wrong("command")], 4);
  expectRatio("wrong C++, re-check / command", [wrong("again"), wrong("command")], 2.5, 1.5);
  expectRatio("wrong C++, verdict to line / a build", [wrong("line"), wrong("build")], 1);
  expect("wrong C++, first check with its line: s", wrong("whole"), "≤", 15);

  const python = await timeVisits("main.py", halliGalli("python", "not-flipped"), false);
  expectRatio("wrong Python, first check / command", [python("first"), python("command")], 1.5);
  expectRatio("wrong Python, re-check / command", [python("again"), python("command")], 1.5);
  expect("wrong Python, first check with its line: s", python("whole"), "≤", 15);

  const right = await timeVisits("main.cpp", halliGalli("cpp", ""), true);
  expectRatio("right C++, first check / command", [right("first"), right("command")], 4);
  expectRatio("right C++, re-check / command", [right("again"), right("command")], 2.5, 1.5);
  expect("right C++, first check with its recording: s", right("whole"), "≤", 30);
}

export async function measureJava(): Promise<void> {
  for (const [game, bound] of [
    ["halli-galli", 1],
    ["fimber", 3],
  ] as const) {
    const source = readFileSync(
      `core/games/${game === "fimber" ? "heaps" : "halli_galli"}/textbooks/${game}.java`,
      "utf8",
    );
    const { verdict, time } = await onFreshPage(async (page) => {
      await page.evaluate(timeCheck, { game, language: "java" as const, source: "" });
      await revisit(page);
      return page.evaluate(timeCheck, { game, language: "java" as const, source });
    });
    if (verdict !== "pass") throw new Error(`${game} in Java: ${verdict}`);
    const command = timeCommand(game, "Main.java", source, 0);
    expectRatio(`${game} in Java, page / command`, [time, command], bound);
  }
}
