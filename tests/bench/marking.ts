// A week's hand-ins, marked by the command and in the page.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { handIns, NUMBERS } from "./class.ts";
import { expect } from "./figures.ts";
import { browser, onFreshPage } from "./stand.ts";

const BOUND_SECONDS = 300;

/** Of the most memory in the second half of the time, to the most in the first. */
const BOUND_GROWTH = 1.25;

function residentKilobytes(process: number): number {
  try {
    return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${process}/status`, "utf8"))?.[1] ?? 0);
  } catch {
    return 0;
  }
}

/** Times the work, and looks at its processes' memory each second. It must give the passes. */
async function measure(
  host: string,
  processes: () => Promise<number[]>,
  work: () => Promise<number>,
) {
  const samples: number[] = [];
  const sample = async () =>
    samples.push((await processes()).reduce((sum, id) => sum + residentKilobytes(id), 0));
  const timer = setInterval(sample, 1000);
  const start = performance.now();
  const passes = await work().finally(() => clearInterval(timer));
  expect(`150 programs, ${host}: s`, (performance.now() - start) / 1000, "≤", BOUND_SECONDS);
  if (passes !== handIns().passes) throw new Error(`${passes} programs passed in ${host}`);
  const half = samples.length >> 1;
  const [early, late] = [samples.slice(0, half), samples.slice(half)].map(
    (part) => Math.max(...part) / 1024,
  );
  expect(
    `the same, memory: ${late.toFixed(0)} MB / ${early.toFixed(0)} MB`,
    late / early,
    "≤",
    BOUND_GROWTH,
  );
}

/** The compilers and Python are the system's. */
function measureCommand(folder: string): Promise<void> {
  const env = { ...process.env, PATH: process.env.NIMBELL_HOST_PATH };
  const command = spawn("build/native/nimbell", ["mark", NUMBERS.join(), folder, "--json"], {
    env,
  });
  const output = command.stdout.toArray();
  return measure(
    "the command",
    async () => [command.pid],
    async () => {
      await once(command, "exit");
      const marks = JSON.parse(Buffer.concat(await output).toString());
      return marks.filter(({ verdict }) => verdict === "pass").length;
    },
  );
}

/** In a new profile, so the time includes the tools' download from this machine. */
async function measurePage(folder: string): Promise<void> {
  const session = await browser.newBrowserCDPSession();
  const processes = async () =>
    (await session.send("SystemInfo.getProcessInfo")).processInfo.map(({ id }) => id);
  await onFreshPage(async (page) => {
    await page.goto(`${page.url().split("#")[0]}#${NUMBERS}`);
    await page.waitForSelector("#homework");
    await page.click("#mark-many");
    await page.waitForSelector("#marking-add-folder");
    await measure("the page", processes, async () => {
      await page.setInputFiles("#marking-folder", folder);
      await page.waitForSelector("#marks");
      await page.waitForSelector("#marking-progress", { state: "hidden", timeout: 0 });
      return page.locator("#marks .passed").count();
    });
  });
}

export async function measureMarking(): Promise<void> {
  const folder = mkdtempSync(`${tmpdir()}/nimbell-`);
  for (const [path, source] of Object.entries(handIns().files)) {
    mkdirSync(dirname(`${folder}/${path}`), { recursive: true });
    writeFileSync(`${folder}/${path}`, source);
  }
  await measurePage(folder);
  await measureCommand(folder);
  rmSync(folder, { recursive: true });
}
