// The project as others build it: with the system's own tools, and nothing from ./dev.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { scratchFolder, succeed } from "../support/command.ts";

const EXPECTED = readFileSync("tests/released/consumer/expected.txt", "utf8");

const folder = scratchFolder();
const env = { PATH: process.env.NIMBELL_HOST_PATH };
const system = (program: string, ...args: string[]) => succeed(program, args, { env, cwd: folder });

function build(source: string, name: string, ...options: string[]): void {
  system("cmake", "-S", resolve(source), "-B", name, ...options);
  system("cmake", "--build", name, "--parallel", String(availableParallelism()));
}

test("plain CMake builds, tests and installs, and find_package finds the library", () => {
  build(".", "plain", "-DCMAKE_BUILD_TYPE=None", "-DCMAKE_CXX_FLAGS=-O1");
  assert.match(system("ctest", "--test-dir", "plain", "--no-tests=error"), /100% tests passed/);

  system("cmake", "--install", "plain", "--prefix", "installed");
  assert.equal(succeed(join(folder, "installed/bin/nimbell"), ["solve"], { input: "7" }), "2\n");
  build("tests/released/consumer", "found", `-DCMAKE_PREFIX_PATH=${join(folder, "installed")}`);
  assert.equal(system(join(folder, "found/consumer")), EXPECTED);
});

test("FetchContent takes the library from a git URL", () => {
  const repository = join(folder, "repository");
  for (const path of ["CMakeLists.txt", "core", "tools/cmake"])
    cpSync(path, join(repository, path), { recursive: true });
  const git = (...args: string[]) =>
    system("git", "-C", repository, "-c", "user.name=Test", "-c", "user.email=", ...args);
  git("init", "--initial-branch=main");
  git("add", ".");
  git("commit", "--message=Test", "--no-gpg-sign");

  build("tests/released/consumer", "fetched", `-DNIMBELL_GIT=file://${repository}`);
  assert.equal(system(join(folder, "fetched/consumer")), EXPECTED);
});
