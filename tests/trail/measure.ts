// How often the trail has a faulty line. It takes minutes, so only `./dev test trail-measure` runs it.
// The labels are model-labelled, and nothing is tuned on the programs of held-out/.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { browser, DESKTOP, Visitor } from "../browser/visitor.ts";
import { checkIn, keepRecordings, linesOf, takeRecordings } from "./checking.ts";

const FOLDER = process.env.PROGRAMS ?? "tests/trail/held-out";

const page = await browser.newPage(DESKTOP);
await new Visitor(page).go();
await page.evaluate(keepRecordings);

function linesRunIn(log: string): Set<number> {
  const lines = [...log.matchAll(/^s\t\w+\t(\d+)/gm)].map(([, line]) => Number(line));
  return new Set([...log.matchAll(/^@\t([1-9]\d*)/gm)].map(([, site]) => lines[Number(site) - 1]));
}

/** That five of the lines, picked at random, have a faulty one. */
function chanceOf(lines: Set<number>, faulty: number[]): number {
  const sound = [...lines].filter((line) => !faulty.includes(line)).length;
  let miss = 1;
  for (let picked = 0; picked < Math.min(5, lines.size); picked++)
    miss *= (sound - picked) / (lines.size - picked);
  return 1 - miss;
}

test("80% of wrong programs are shown a faulty line, and at most 3% are blamed for a sound one", async () => {
  const tally = {};
  for (const { file, problem, lines } of JSON.parse(
    readFileSync(`${FOLDER}/labels.json`, "utf8"),
  )) {
    const found = await checkIn(page, problem, file, readFileSync(`${FOLDER}/${file}`, "utf8"));
    const [recording] = await takeRecordings(page);
    const counts = {
      programs: 1,
      shown: Number(linesOf(found).some((line) => lines.includes(line))),
      byChance: chanceOf(linesRunIn(recording?.log ?? ""), lines),
      withLine: Number(found.line !== null),
      soundLine: Number(found.line !== null && !lines.includes(found.line)),
    };
    console.log(
      file,
      found.verdict,
      counts.shown ? "shown" : "missed",
      counts.soundLine ? "sound line" : "",
    );
    for (const group of ["all", found.verdict, file.replace(/.*\./, "")]) {
      tally[group] ??= {};
      for (const [name, count] of Object.entries(counts))
        tally[group][name] = (tally[group][name] ?? 0) + count;
    }
  }
  console.table(tally);
  const { programs, shown, soundLine } = tally.all;
  assert.ok(shown >= 0.8 * programs && soundLine <= 0.03 * programs);
});
