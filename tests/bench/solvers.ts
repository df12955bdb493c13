// Text in and answer out, beside the textbook baselines; and the replay.
import { pasteInPage } from "../browser/chromium.ts";
import { expect, median } from "./figures.ts";
import {
  timeFirstSolve,
  timeFrames,
  timeFreshSolve,
  timeRefusals,
  timeReplay,
  timeSolves,
} from "./in-page.ts";
import { cases, loaded, onFreshPage, type Timing, timeNatively } from "./stand.ts";

// Other work on a machine only ever adds time, so each figure is the best of several rounds,
// and native and browser rounds alternate.
const ROUNDS = 10;
const GAMES = ["halli-galli", "fimber"];

const best = new Map<string, Timing>();

function record(name: string, timing: Timing): void {
  if (timing.time < (best.get(name)?.time ?? Infinity)) best.set(name, timing);
}

function time(name: string): number {
  return best.get(name)?.time ?? Number.NaN;
}

async function race(): Promise<void> {
  for (let round = 1; round <= ROUNDS; round++) {
    for (const [name, timing] of timeNatively()) record(name, timing);
    for (const name of Object.keys(cases))
      record(`wasm/${name}`, await loaded.evaluate(timeSolves, name));
    for (const game of GAMES) record(`solve/${game}`, await loaded.evaluate(timeFreshSolve, game));
  }
  for (const [name, { answer }] of best) {
    const twin = best.get(name.replace(/^\w+/, "nimbell"));
    if (twin && twin.answer !== answer)
      throw new Error(`${name} answers ${answer}, not ${twin.answer}`);
  }
  const columns = (name: string) =>
    ["baseline", "nimbell", "wasm", "solve"]
      .filter((kind) => best.has(`${kind}/${name}`))
      .map((kind) => [`${kind} ms`, Number(time(`${kind}/${name}`).toPrecision(3))]);
  const rows = Object.keys(cases).map((name) => [name, Object.fromEntries(columns(name))]);
  console.table(Object.fromEntries(rows));
}

async function measureGame(game: string): Promise<void> {
  const [baseline, wasm] = [time(`baseline/${game}`), time(`wasm/${game}`)];
  expect(`${game}: baseline / wasm`, baseline / wasm, "≥", game === "fimber" ? 5 : 4, 10);
  expect(`${game}: baseline / a fresh solve()`, baseline / time(`solve/${game}`), "≥", 8, 12);
  expect(`${game}: wasm / native`, wasm / time(`nimbell/${game}`), "≤", 1.25, 1.15);
  expect(`${game}: ten times the size / wasm`, time(`wasm/${game}/ten-times`) / wasm, "≤", 15);

  const ratios = [];
  for (let load = 0; load < 5; load++) {
    const { first, warm } = await onFreshPage((fresh) =>
      fresh.evaluate(timeFirstSolve, cases[game]),
    );
    ratios.push(first / warm);
  }
  expect(`${game}: first / warm solve`, median(ratios), "≤", 3);

  const bytes = await onFreshPage(async (fresh) => {
    await fresh.evaluate((text) => window.nimbell.timeSolve(text), cases[`${game}/ten-times`]);
    return fresh.evaluate(() => window.nimbell.memory());
  });
  expect(`${game}: MB at ten times the size`, bytes / 1e6, "≤", 256);
}

async function measureReplay(): Promise<void> {
  const replay = await loaded.evaluate(timeReplay);
  expect("replay: solve and index / solve", replay.index / replay.solve, "≤", 4);
  expect("replay: solve / seek", replay.solve / replay.seek, "≥", 100);
  expect("replay: bytes a step", replay.bytes, "≤", 8);
  for (const name of ["halli-galli", "halli-galli/ten-times"]) {
    const frame = await onFreshPage(async (fresh) => {
      await fresh.evaluate(pasteInPage, cases[name]);
      return fresh.evaluate(timeFrames);
    });
    expect(`${name}: ms a frame, slowest zoom`, frame, "≤", name === "halli-galli" ? 4 : 16);
  }
}

export async function measureSolvers(): Promise<void> {
  await race();
  for (const game of GAMES) await measureGame(game);
  for (const shape of ["never-rings", "always-rings", "nearly-empty"]) {
    const name = `halli-galli/${shape}`;
    expect(`${shape}: baseline / wasm`, time(`baseline/${name}`) / time(`wasm/${name}`), "≥", 1);
  }
  for (const [name, [refused, valid]] of Object.entries(await loaded.evaluate(timeRefusals)))
    expect(`${name}: refused in ${refused.toFixed(0)} ms / a valid call`, refused / valid, "≤", 2);
  await measureReplay();
}
