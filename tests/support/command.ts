// Runs programs for tests.
import assert from "node:assert/strict";
import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { globSync, mkdirSync, mkdtempSync, readlinkSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { after } from "node:test";

export const NIMBELL = resolve("build/native/nimbell");

export function run(program: string, args: string[], options: SpawnSyncOptions = {}) {
  const env = { ...process.env, LC_ALL: "C", ...options.env };
  return spawnSync(program, args, { maxBuffer: 2 ** 28, ...options, env, encoding: "utf8" });
}

/** Returns the output of a program that must succeed. */
export function succeed(program: string, args: string[], options: SpawnSyncOptions = {}): string {
  const { status, stdout, stderr, error } = run(program, args, options);
  assert.equal(status, 0, `${program} ${args.join(" ")}\n${error ?? ""}${stdout}${stderr}`);
  return stdout;
}

export function nimbell(args: string[], input: string | Uint8Array = "") {
  return run(NIMBELL, args, { input });
}

/** Builds a program of tests/programs/, which then takes its faults from $FAULTS. */
export function buildWithFaults(problem: string): string {
  const program = join(scratchFolder(), "program");
  const source = `tests/programs/${problem.replace("-", "_")}.cpp`;
  succeed("g++", ["-std=c++20", "-O2", '-DFAULTS=std::getenv("FAULTS")', source, "-o", program]);
  return program;
}

/** A folder outside the checkout, removed when the file's tests end. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "nimbell-"));
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A scratch folder with these files, by their paths. */
export function folderOf(files: Record<string, string | Buffer>): string {
  const folder = scratchFolder();
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents, { mode: 0o755 });
  }
  return folder;
}

/** The ids of the running processes whose programs are, or were, in a folder. */
export function processesFrom(folder: string): string[] {
  const isFromThere = (id: string) => {
    try {
      return readlinkSync(`/proc/${id}/exe`).startsWith(folder);
    } catch {
      return false;
    }
  };
  return globSync("[0-9]*", { cwd: "/proc" }).filter(isFromThere);
}
