// The project as others build it: with the system's own compiler and libraries.
import assert from "node:assert/strict";
import { cpSync, globSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder, succeed } from "../support/command.ts";

const CONSUMER = "repository/tests/released/consumer";
const EXPECTED = readFileSync("tests/released/consumer/expected.txt", "utf8");

// All of it happens in one folder, whose paths ccache takes as relative.
const folder = scratchFolder();
for (const path of ["CMakeLists.txt", "core", "web", "shell", "tests", "tools/cmake"])
  cpSync(path, join(folder, "repository", path), { recursive: true });

const env = {
  PATH: process.env.NIMBELL_HOST_PATH,
  CMAKE_CXX_COMPILER_LAUNCHER: succeed("sh", ["-c", "command -v ccache"]).trim(),
  CCACHE_BASEDIR: folder,
};
const system = (program: string, ...args: string[]) => succeed(program, args, { env, cwd: folder });

function build(source: string, name: string, ...options: string[]): void {
  system("cmake", "-S", source, "-B", name, ...options);
  system("cmake", "--build", name, "--parallel", String(availableParallelism()));
}

test("plain CMake builds, tests and installs, and a released program finds the library", () => {
  build(
    "repository",
    "plain",
    "-DCMAKE_BUILD_TYPE=None",
    "-DCMAKE_CXX_FLAGS=-O1 -DNDEBUG",
    "-DCMAKE_UNITY_BUILD=ON",
  );
  assert.match(system("ctest", "--test-dir", "plain", "--no-tests=error"), /100% tests passed/);

  system("cmake", "--install", "plain", "--prefix", "installed");
  assert.equal(succeed(join(folder, "installed/bin/nimbell"), ["solve"], { input: "7" }), "2\n");
  build(CONSUMER, "found", `-DCMAKE_PREFIX_PATH=${join(folder, "installed")}`);
  assert.equal(system(join(folder, "found/consumer")), EXPECTED);

  const headers = globSync("**/*.hpp", { cwd: join(folder, "installed/include/nimbell/core") });
  assert.deepEqual(
    headers.filter((header) => /^(check|marking|trace)\/|stage_messages/.test(header)),
    [],
  );
});

// This build has no unity files, so it also shows that each file includes what it uses.
test("FetchContent takes the library from a git URL", () => {
  const git = (...args: string[]) =>
    system("git", "-C", "repository", "-c", "user.name=Test", "-c", "user.email=", ...args);
  git("init", "--initial-branch=main");
  git("add", ".");
  git("commit", "--message=Test", "--no-gpg-sign");

  build(CONSUMER, "fetched", `-DNIMBELL_GIT=file://${folder}/repository`);
  assert.equal(system(join(folder, "fetched/consumer")), EXPECTED);
});
