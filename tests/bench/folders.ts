// Problems that are folders: seeds in the page, and packing a collection.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { filesIn, HALVES } from "../support/problems.ts";
import { expect, median } from "./figures.ts";
import { onFreshPage } from "./stand.ts";

const PROBLEM = "tests/problems/cpp";
const CHECKS = 3;
const PROBLEMS_PACKED = 8000;

/** A whole check once all is built. Each seed is generated, validated, solved, run and checked. */
async function seedsASecond(): Promise<number> {
  const rates = await onFreshPage((page) =>
    page.evaluate(
      async ([request, checks]) => {
        const made = [];
        for (let done = 0; done <= checks; done++) {
          const start = performance.now();
          const { verdict, tests, diagnosis } = await window.nimbell.check(request);
          if (verdict !== "pass") throw new Error(`${verdict}: ${diagnosis}`);
          made.push((1000 * tests) / (performance.now() - start));
        }
        return made.slice(1);
      },
      [{ files: filesIn(PROBLEM), language: "cpp", source: HALVES }, CHECKS] as const,
    ),
  );
  return median(rates);
}

export async function measureFolders(): Promise<void> {
  expect("C++ problem: seeds a second in the page", await seedsASecond(), "≥", 200);

  const folder = mkdtempSync(`${tmpdir()}/nimbell-`);
  for (let number = 0; number < PROBLEMS_PACKED; number++) {
    cpSync(PROBLEM, `${folder}/all/${number}`, { recursive: true });
    writeFileSync(`${folder}/all/${number}/metadata.yaml`, `title: Problem ${number}\n`);
  }
  const start = performance.now();
  execFileSync("build/native/nimbell", ["pack", `${folder}/all`, "--out", `${folder}/out`], {
    stdio: "ignore",
  });
  expect("8,000 problems: seconds to pack", (performance.now() - start) / 1000, "≤", 60);
  expect("8,000 problems: files packed", readdirSync(`${folder}/out`).length, "≤", 20_000);
  rmSync(folder, { recursive: true });
}
