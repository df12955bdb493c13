// Runs clang-tidy, with this script's arguments, on the files named on standard input.
//
// Most of its time for a file goes to the standard headers, so a folder that builds as one file is
// checked as one. The files are joined, and not included, since some rules skip included ones.
// What has passed is not checked again until it, a header that it reaches, the rules or the tools
// have changed.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname } from "node:path";
import { promisify } from "node:util";

const { NIMBELL_CACHE, NIMBELL_LINTERS, NIMBELL_TOOLS } = process.env;
const PASSED = `${NIMBELL_CACHE}/tidy`;
const JOINED = "build/tidy";
const BUILT_BY_FOLDER = /^(tests\/)?(core(?!.*\/models\/)|web\/(app|lessons|views|widgets))\//;
const INCLUDE = /^#include ["<](.+?)[">].*/gm;
const OPTIONS = process.argv.slice(2);

const textOf = (path: string) => readFileSync(path, "utf8");

/** The files and the project's headers that they include, however indirectly. */
function reachedFrom(files: string[]): string[] {
  const reached = new Set(files);
  for (const path of reached) {
    for (const [, name] of textOf(path).matchAll(INCLUDE)) {
      const header = [`${name}`, `core/include/${name}`].find((place) => existsSync(place));
      if (header) reached.add(header);
    }
  }
  return [...reached];
}

function keyOf(files: string[]): string {
  const read = [".clang-tidy", "tools/tidy.ts", ...reachedFrom(files)];
  const inputs = [
    NIMBELL_LINTERS,
    NIMBELL_TOOLS,
    OPTIONS,
    read.map((path) => [path, textOf(path)]),
  ];
  return createHash("sha256").update(JSON.stringify(inputs)).digest("hex");
}

/** What an earlier file has included is left out, or it would count as included twice. */
function join(files: string[], name: string): string {
  let joined = "";
  for (const file of files)
    joined += textOf(file).replace(INCLUDE, (line) => (joined.includes(line) ? "" : line));
  writeFileSync(`${JOINED}/${name}.cpp`, joined);
  return `${JOINED}/${name}.cpp`;
}

/** Gives the findings, or nothing. */
async function tidy(file: string): Promise<string> {
  try {
    await promisify(execFile)(`${NIMBELL_LINTERS}/bin/clang-tidy`, ["--quiet", file, ...OPTIONS]);
    return "";
  } catch (failure) {
    const { stdout, message } = Object(failure);
    return stdout || message;
  }
}

function placeOf(line: number, [file = "", ...rest]: string[]): string {
  const lines = textOf(file).split("\n").length - 1;
  return line <= lines || rest.length === 0 ? `${file}:${line}` : placeOf(line - lines, rest);
}

async function check(files: string[]): Promise<void> {
  const key = keyOf(files);
  if (existsSync(`${PASSED}/${key}`)) return;
  const findings = await tidy(files.length > 1 ? join(files, key) : String(files));
  if (!findings) return writeFileSync(`${PASSED}/${key}`, "");
  const joinedPlace = new RegExp(`\\S*${key}\\.cpp:(\\d+)`, "g");
  console.error(findings.replace(joinedPlace, (_, line) => placeOf(Number(line), files)));
  process.exitCode = 1;
}

for (const folder of [PASSED, JOINED]) mkdirSync(folder, { recursive: true });
const files = readFileSync(0, "utf8").split("\0").filter(Boolean);
const waiting = Map.groupBy(files, (file) =>
  BUILT_BY_FOLDER.test(file) ? dirname(file) : file,
).values();
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (const group of waiting) await check(group);
  }),
);
