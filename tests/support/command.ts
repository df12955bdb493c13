// Runs programs for tests.
import assert from "node:assert/strict";
import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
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
