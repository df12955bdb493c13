// Measures everything in one run, or only the parts that are named.
import { readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import { measureChecks, measureHalliGalli, measureJava, measureTables } from "./checks.ts";
import { expect, report } from "./figures.ts";
import { measureFolders } from "./folders.ts";
import { measureMarking } from "./marking.ts";
import { measureSolvers } from "./solvers.ts";
import { browser, server } from "./stand.ts";
import { measureWaits } from "./waits.ts";

function measureSize(): void {
  const names = readdirSync("dist").filter((name) => /\.(html|js|css|wasm|otf|svg)$/.test(name));
  const bytes = names.reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`)).length, 0);
  expect("first load: KB gzipped", bytes / 1000, "≤", 400, 300);
}

const PARTS = {
  waits: measureWaits,
  solvers: measureSolvers,
  checks: measureChecks,
  "halli-galli": measureHalliGalli,
  tables: measureTables,
  java: measureJava,
  folders: measureFolders,
  marking: measureMarking,
  size: measureSize,
};

try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
    if (!(name in PARTS)) throw new Error(`The parts are ${Object.keys(PARTS).join(", ")}`);
    console.error(`Measuring: ${name}`);
    await PARTS[name]();
  }
  console.log(`${cpus()[0].model}, ${cpus().length} cores, Chromium ${browser.version()}`);
  report();
} finally {
  await browser.close();
  server.close();
}
