// A check in the page with the tools cached, and by the command, beside doing it by hand.
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { pasteInPage } from "../browser/chromium.ts";
import { halliGalli } from "../support/programs.ts";
import { timeByHand, timeCommand } from "./by-hand.ts";
import { expectRatio, median } from "./figures.ts";
import { timeCheck, timeCheckButton } from "./in-page.ts";
import { onFreshPage, revisit } from "./stand.ts";

const VISITS = 3;

/** To fetch the code from another window. */
const PASTING_MS = 4000;

interface Trial {
  /** The problem's number. */
  game: string;
  name: "main.cpp" | "main.py";
  isRight: boolean;
  source(): string;
}

/** Each source differs, as a mended one does, so that no build is remembered. */
async function checkAnew(page: Page, { name, isRight }: Trial, source: string) {
  await page.waitForTimeout(PASTING_MS);
  await page.evaluate(
    pasteInPage,
    `${source}\n${name === "main.py" ? "#" : "//"} ${Math.random()}\n`,
  );
  const timing = await page.evaluate(timeCheckButton);
  if (/^Accepted/.test(timing.words) !== isRight) throw new Error(timing.words);
  return timing;
}

async function visit(page: Page, trial: Trial) {
  const { game, name, isRight } = trial;
  const source = trial.source();
  const byHand = timeByHand(game, name, source, isRight);
  const command = timeCommand(game, name, source, isRight);
  await page.click("#check-my-code");
  const { verdict, whole } = await checkAnew(page, trial, source);
  const again = await checkAnew(page, trial, trial.source());
  await revisit(page);
  return { byHand, command, verdict, whole, again: again.verdict, wholeAgain: again.whole };
}

type Wait = keyof Awaited<ReturnType<typeof visit>>;

/** Each wait has its bound and its goal, as multiples of the time by hand. */
async function measure(title: string, trial: Trial, bounds: Partial<Record<Wait, number[]>>) {
  const visits = await onFreshPage(async (page) => {
    await page.evaluate((number) => location.assign(`#${number}`), trial.game);
    const made = [];
    while (made.length <= VISITS) made.push(await visit(page, trial));
    return made.slice(1); // The first fills the caches.
  });
  const typical = (wait: Wait) => median(visits.map((each) => each[wait]));
  for (const [wait, [bound, goal]] of Object.entries(bounds))
    expectRatio(
      `${title}, ${wait} / by hand`,
      typical(wait as Wait),
      typical("byHand"),
      bound,
      goal,
    );
}

function stoneGame(
  name: Trial["name"],
  isRight: boolean,
  headers = () => ["bits/stdc++.h"],
): Trial {
  const model = readFileSync(
    `core/games/heaps/models/${name.replace("main", "stone-game-3")}`,
    "utf8",
  );
  const body = isRight ? model : model.replace("1, 3, 4", "1, 3");
  const includes = () =>
    headers()
      .map((header) => `#include <${header}>\n`)
      .join("");
  return { game: "9657", name, isRight, source: () => body.replace(/(#include.*\n)+/, includes) };
}

export async function measureChecks(): Promise<void> {
  const command = [2, 1];
  const [verdict, whole] = [
    [0.5, 0.2],
    [0.8, 0.3],
  ];
  await measure("wrong C++", stoneGame("main.cpp", false), {
    verdict,
    again: verdict,
    whole,
    wholeAgain: whole,
    command,
  });

  const others = ["string", "queue", "map", "cmath", "set", "stack", "deque", "cstring"];
  const unseen = () => ["iostream", "vector", "algorithm", others.shift()];
  await measure("unseen headers", stoneGame("main.cpp", false, unseen), {
    whole: [3, 1],
    wholeAgain: [3, 1],
  });

  for (const [name, bounds] of [
    ["main.cpp", [0.35, 0.15]],
    ["main.py", [0.25, 0.1]],
  ] as [Trial["name"], number[]][])
    await measure(`right ${name}`, stoneGame(name, true), {
      verdict: bounds,
      again: bounds,
      command,
    });
}

export async function measureHalliGalli(): Promise<void> {
  for (const [name, language] of [
    ["main.cpp", "cpp"],
    ["main.py", "python"],
  ] as const) {
    for (const isRight of [false, true]) {
      const source = () => halliGalli(language, isRight ? "" : "not-flipped");
      const title = `Halli Galli, ${isRight ? "right" : "wrong"} ${name}`;
      const bounds = { verdict: [1.5], again: [1.5], whole: [1.5], command: [1.5] };
      await measure(title, { game: "20923", name, isRight, source }, bounds);
    }
  }
}

/** Python that fills Fimber's table. A fill is its slowest test. */
export async function measureTables(): Promise<void> {
  const readsFirst = readFileSync("core/games/heaps/textbooks/fimber.py", "utf8");
  const fillsFirst = readFileSync("tests/programs/fimber.py", "utf8");
  for (const [title, source, bound] of [
    ["fills first", fillsFirst, 1.5],
    ["reads first", readsFirst, 5],
  ] as const) {
    const { verdict, time, slowest } = await onFreshPage(async (page) => {
      await page.evaluate(timeCheck, { game: "fimber", language: "python" as const, source: "" });
      return page.evaluate(timeCheck, { game: "fimber", language: "python" as const, source });
    });
    if (verdict !== "pass") throw new Error(`Python that ${title}: ${verdict}`);
    expectRatio(`Fimber in Python that ${title} / a fill`, time, slowest, bound);
  }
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
    const command = timeCommand(game, "Main.java", source, true);
    expectRatio(`${game} in Java, page / command`, time, command, bound);
  }
}
