// Runs clang-tidy, with this script's arguments, on the files named on standard input. A file that
// has passed is not checked again until it, a header of the project's that it reaches, the rules,
// the build's flags or the tools have changed.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";

const { NIMBELL_CACHE, NIMBELL_LINTERS, NIMBELL_TOOLS, NIMBELL_IMGUI_DIR } = process.env;
const PASSED = `${NIMBELL_CACHE}/tidy`;
const OPTIONS = process.argv.slice(2);
const SETTINGS = globSync([
  ".clang-tidy",
  "CMakeLists.txt",
  "{core,web,shell,tests}/**/CMakeLists.txt",
  "tools/cmake/*",
]).sort();

/** The file and the project's headers that it includes, however indirectly. */
function reachedFrom(file: string): Set<string> {
  const reached = new Set([file]);
  for (const path of reached) {
    for (const [, name] of readFileSync(path, "utf8").matchAll(
      /^\s*#\s*include\s*["<](.+?)[">]/gm,
    )) {
      const header = [`${name}`, `core/include/${name}`].find((place) => existsSync(place));
      if (header) reached.add(header);
    }
  }
  return reached;
}

function keyOf(file: string): string {
  const contents = [...SETTINGS, ...reachedFrom(file)].map((path) => [
    path,
    readFileSync(path, "utf8"),
  ]);
  const inputs = [NIMBELL_LINTERS, NIMBELL_TOOLS, NIMBELL_IMGUI_DIR, OPTIONS, contents];
  return createHash("sha256").update(JSON.stringify(inputs)).digest("hex");
}

async function check(file: string): Promise<void> {
  const mark = `${PASSED}/${keyOf(file)}`;
  if (existsSync(mark)) return;
  try {
    await promisify(execFile)(`${NIMBELL_LINTERS}/bin/clang-tidy`, ["--quiet", ...OPTIONS, file]);
    writeFileSync(mark, "");
  } catch (failure) {
    const { stdout, message } = Object(failure);
    console.error(stdout || message);
    process.exitCode = 1;
  }
}

mkdirSync(PASSED, { recursive: true });
const waiting = readFileSync(0, "utf8").split("\0").filter(Boolean).values();
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (const file of waiting) await check(file);
  }),
);
