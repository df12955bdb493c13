// The programs that both hosts must judge alike. Each lies in the folder of its problem, and ends
// with comments that say what it must get:
//
//   verdict: crash          or "crash or wrong_answer"
//   line: 6                 or "5 6" where either will do, or "any"; no line if this is left out
//   recorded line: 5        where the page, which records, finds one that the command cannot
//   says: Index 8 .* size   a pattern for the result's words; there may be several
//   never says: swapped
import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { basename, dirname, extname } from "node:path";

const EXPECTATION = /^(?:\/\/|#) (verdict|line|recorded line|says|never says): (.*)$/gm;
const LANGUAGES = { py: "python", js: "javascript", mjs: "javascript" };

export function sampleOf(path: string, game: string, expected: string) {
  const source = readFileSync(path, "utf8");
  const expectations = [...expected.matchAll(EXPECTATION)];
  const all = (wanted: string) =>
    expectations.filter(([, name]) => name === wanted).map(([, , value]) => value);
  const lines = (name: string) =>
    all(name)[0] === "any" ? ("any" as const) : all(name)[0]?.split(" ").map(Number);
  const ending = extname(path).slice(1);
  return {
    path,
    name: basename(path),
    request: { game, language: LANGUAGES[ending] ?? ending, source },
    verdict: all("verdict")[0],
    lines: lines("line") ?? [null],
    recordedLines: lines("recorded line"),
    says: all("says").map((pattern) => new RegExp(pattern)),
    neverSays: all("never says").map((pattern) => new RegExp(pattern)),
  };
}

export function sampleAt(path: string) {
  return sampleOf(path, basename(dirname(path)), readFileSync(path, "utf8"));
}

export type Sample = ReturnType<typeof sampleAt>;

export const SAMPLES = globSync("tests/verdicts/*/*").sort().map(sampleAt);

export function samplesNamed(...names: string[]): Sample[] {
  return names.map((name) => SAMPLES.find((each) => each.name === name) ?? assert.fail(name));
}

/** Throws unless a check's result is as the program must get it. */
export function assertJudged(found, sample: Sample, host: "page" | "command"): void {
  const words = [found.message, found.diagnosis, found.caveats, found.before_submit]
    .flat()
    .join("\n");
  const report = `${sample.name}: line ${found.line}\n${words}\n${found.log}`;
  const lines = (host === "page" && sample.recordedLines) || sample.lines;
  assert.ok(sample.verdict.split(" or ").includes(found.verdict), `${found.verdict} ${report}`);
  assert.ok(lines === "any" || lines.includes(found.line), report);
  for (const pattern of sample.says) assert.match(words, pattern);
  for (const pattern of sample.neverSays) assert.doesNotMatch(words, pattern);
}

/** What Firefox and WebKit must judge too. */
export const IN_EVERY_BROWSER = samplesNamed(
  ...["fresh.java", "syntax.java", "null.java"],
  ...["fresh.js", "syntax.js", "undefined.js", "rejected.js"],
);
