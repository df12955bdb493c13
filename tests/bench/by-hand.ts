// Checks outside the browser, in seconds. The compilers, Python and the JVM are the system's.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";

const NIMBELL = resolve("build/native/nimbell");
const env = { ...process.env, PATH: process.env.NIMBELL_HOST_PATH };

function timeIn(folder: string, program: string, args: string[], isRight: boolean): number {
  const start = performance.now();
  const run = spawnSync(program, args, { env, cwd: folder });
  const seconds = (performance.now() - start) / 1000;
  rmSync(folder, { recursive: true });
  if (run.status !== (isRight ? 0 : 1)) throw new Error(`${args}: ${run.stdout}${run.stderr}`);
  return seconds;
}

function folderWith(name: string, source: string): string {
  const folder = mkdtempSync(`${tmpdir()}/nimbell-`);
  writeFileSync(`${folder}/${name}`, source);
  return folder;
}

export function timeCommand(game: string, name: string, source: string, isRight: boolean): number {
  return timeIn(folderWith(name, source), NIMBELL, ["check", game, name], isRight);
}

/** A build, and then the downloaded tests until one fails. */
export function timeByHand(game: string, name: string, source: string, isRight: boolean): number {
  const folder = folderWith(name, source);
  execFileSync(NIMBELL, ["tests", game, "--out", `${folder}/tests`], { stdio: "ignore" });
  // What is on PATH may be a version manager's script, which takes longer than Python to start.
  const python = execFileSync("python3", ["-c", "import sys; print(sys.executable, end='')"], {
    env,
  });
  const [build, run] = name.endsWith(".py")
    ? [":", '"$0" main.py']
    : ["g++ -O2 main.cpp", "./a.out"];
  const loop = `for test in tests/*.in; do ${run} < $test | cmp -s - \${test%.in}.out || exit 1; done`;
  return timeIn(folder, "sh", ["-c", `${build} || exit 2; ${loop}`, `${python}`], isRight);
}
