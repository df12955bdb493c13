// Measures everything in one run, and sets each figure beside its bound.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import { serve } from "../../tools/site/serve.ts";
import { launchChromium, pasteInPage } from "../browser/chromium.ts";
import { halliGalli } from "../support/programs.ts";
import { load, timeCheck, timeFirstSolve, timeFrames, timeReplay, timeSolves } from "./in-page.ts";

interface Timing {
  time: number;
  answer: string;
}

// Other work on a machine only ever adds time, so each figure is the best of several rounds,
// and native and browser rounds alternate.
const ROUNDS = 10;
const best = new Map<string, Timing>();

function record(name: string, timing: Timing): void {
  if (timing.time < (best.get(name)?.time ?? Infinity)) best.set(name, timing);
}

function time(name: string): number {
  return best.get(name)?.time ?? Number.NaN;
}

function measureNative(): void {
  const options = [
    "--benchmark_format=json",
    "--benchmark_min_time=0.02s",
    "--benchmark_repetitions=3",
  ];
  const output = execFileSync("build/native/tests/bench/native_bench", options, {
    encoding: "utf8",
  });
  for (const run of JSON.parse(output).benchmarks) {
    if (run.run_type === "iteration")
      record(run.run_name, { time: run.real_time, answer: run.label });
  }
}

const rows: Record<string, object> = {};
let missed = 0;

function expect(
  name: string,
  value: number,
  relation: "≥" | "≤",
  bound: number,
  target?: number,
): void {
  const meets = (limit: number) => (relation === "≥" ? value >= limit : value <= limit);
  const aim = target === undefined ? "" : `${target} ${meets(target) ? "met" : "missed"}`;
  rows[name] = {
    value: Number(value.toPrecision(3)),
    bound: `${relation} ${bound} ${meets(bound) ? "met" : "MISSED"}`,
    target: aim,
  };
  if (!meets(bound)) missed++;
}

const { server, url } = await serve(".", 0);
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1440, height: 860 } });
await page.goto(url);
const loaded = await page.evaluateHandle(load);
const cases = await loaded.evaluate((inPage) => inPage.cases);
const runs = [
  ...Object.keys(cases).map((name) => [name]),
  ["halli-galli", "from a string"],
  ["fimber", "from a string"],
  ["fimber", "all fields"],
];

for (let round = 1; round <= ROUNDS; round++) {
  console.error(`Round ${round} of ${ROUNDS}`);
  measureNative();
  for (const run of runs) record(`wasm/${run.join(", ")}`, await loaded.evaluate(timeSolves, run));
}
for (const [name, { answer }] of best) {
  const twin = best.get(name.replace(/^\w+/, "nimbell"));
  if (twin && twin.answer !== answer)
    throw new Error(`${name} answers ${answer}, not ${twin.answer}`);
}

/** Runs on the real page, in a browser context that has compiled nothing yet. */
async function onFreshPage<Result>(work: (fresh: typeof page) => Promise<Result>): Promise<Result> {
  const fresh = await browser.newPage({ viewport: { width: 1440, height: 860 } });
  await fresh.goto(`${url}dist/`);
  await fresh.waitForSelector("#answer:not(:empty)");
  await fresh.waitForTimeout(1000); // a quick user's time to paste
  return work(fresh).finally(() => fresh.close());
}

for (const [game, bound] of [
  ["halli-galli", 4],
  ["fimber", 5],
] as const) {
  expect(
    `${game}: baseline / wasm`,
    time(`baseline/${game}`) / time(`wasm/${game}`),
    "≥",
    bound,
    10,
  );
  expect(`${game}: wasm / native`, time(`wasm/${game}`) / time(`nimbell/${game}`), "≤", 1.5, 1.15);
  expect(
    `${game}: ten times the size / wasm`,
    time(`wasm/${game}/ten-times`) / time(`wasm/${game}`),
    "≤",
    15,
  );

  const ratios = [];
  for (let load = 0; load < 5; load++) {
    const { first, warm } = await onFreshPage((fresh) =>
      fresh.evaluate(timeFirstSolve, cases[game]),
    );
    ratios.push(first / warm);
  }
  expect(`${game}: first / warm solve`, ratios.sort((a, b) => a - b)[2], "≤", 3);

  const bytes = await onFreshPage(async (fresh) => {
    await fresh.evaluate((text) => window.nimbell.timeSolve(text), cases[`${game}/ten-times`]);
    return fresh.evaluate(() => window.nimbell.memory());
  });
  expect(`${game}: MB at ten times the size`, bytes / 1e6, "≤", 256);
}
for (const shape of ["never-rings", "always-rings", "nearly-empty"]) {
  const name = `halli-galli/${shape}`;
  expect(`${shape}: baseline / wasm`, time(`baseline/${name}`) / time(`wasm/${name}`), "≥", 1);
}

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

// The first check fills the cache. A reload leaves nothing else of it, such as a warm compiler.
for (const [language, faults, bound] of [
  ["cpp", "not-flipped", 15],
  ["python", "not-flipped", 15],
  ["cpp", "", 30],
] as const) {
  const request = { game: "halli-galli", language, source: halliGalli(language, faults) };
  const seconds = await onFreshPage(async (fresh) => {
    const samples = [];
    for (let load = 0; load < 4; load++) {
      const { verdict, time } = await fresh.evaluate(timeCheck, request);
      if ((verdict === "pass") !== !faults) throw new Error(`${language} ${faults}: ${verdict}`);
      samples.push(time);
      await fresh.reload();
      await fresh.waitForSelector("#answer:not(:empty)");
      await fresh.waitForTimeout(3000); // for the old workers to end
    }
    return samples.slice(1).sort((a, b) => a - b)[1];
  });
  expect(`check in the page: s for ${faults ? "wrong" : "right"} ${language}`, seconds, "≤", bound);
}

// The command's real JVM is the system's.
for (const [game, bound] of [
  ["halli-galli", 1],
  ["fimber", 3],
] as const) {
  const path = `core/problems/textbooks/${game}.java`;
  const { verdict, time: inPage } = await onFreshPage(async (fresh) => {
    await fresh.evaluate(timeCheck, { game, language: "java" as const, source: "" });
    await fresh.reload();
    await fresh.waitForSelector("#answer:not(:empty)");
    await fresh.waitForTimeout(3000);
    const source = readFileSync(path, "utf8");
    return fresh.evaluate(timeCheck, { game, language: "java" as const, source });
  });
  if (verdict !== "pass") throw new Error(`${path}: ${verdict}`);
  const start = performance.now();
  execFileSync("build/native/nimbell", ["check", game, path]);
  const byCommand = (performance.now() - start) / 1000;
  const times = `${inPage.toFixed(1)} s in the page / ${byCommand.toFixed(1)} s by the command`;
  expect(`${game} in Java: ${times}`, inPage / byCommand, "≤", bound);
}

const firstLoad = readdirSync("dist").filter((name) => /\.(html|js|css|wasm|otf|svg)$/.test(name));
const gzipped = firstLoad.reduce(
  (sum, name) => sum + gzipSync(readFileSync(`dist/${name}`)).length,
  0,
);
expect("first load: KB gzipped", gzipped / 1000, "≤", 500, 300);

console.log(`${cpus()[0].model}, ${cpus().length} cores, Chromium ${browser.version()}`);
await browser.close();
server.close();
const milliseconds = (name: string) => (best.has(name) ? Number(time(name).toPrecision(3)) : "");
console.table(
  Object.fromEntries(
    runs
      .map((run) => run.join(", "))
      .map((name) => [
        name,
        {
          "baseline ms": milliseconds(`baseline/${name}`),
          "native ms": milliseconds(`nimbell/${name}`),
          "wasm ms": milliseconds(`wasm/${name}`),
        },
      ]),
  ),
);
console.table(rows);
process.exitCode = missed > 0 ? 1 : 0;
