// The kernels as they are built for ARM, as on a Mac, run under emulation.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder, succeed } from "../support/command.ts";

const GTEST = "/usr/src/googletest/googletest";

const skip = (process.platform !== "linux" || process.arch !== "x64") && "Needs Linux on x86-64";

test("the NEON kernels agree with plain loops", { skip }, () => {
  const folder = scratchFolder();
  const env = { PATH: process.env.NIMBELL_HOST_PATH };
  const compile = (...args: string[]) =>
    succeed("aarch64-linux-gnu-g++", ["-std=c++23", "-I.", `-I${GTEST}/include`, ...args], { env });

  const [gtest, program] = [join(folder, "gtest.o"), join(folder, "kernels")];
  compile(`-I${GTEST}`, "-c", `${GTEST}/src/gtest-all.cc`, "-o", gtest);
  const kernels = ["table", "marks"].map((name) => `core/games/heaps/fibonacci_${name}.cpp`);
  const sources = ["tests/core/kernels_test.cpp", `${GTEST}/src/gtest_main.cc`, ...kernels];
  compile("-O2", "-Wall", "-Werror", "-static", ...sources, gtest, "-o", program);

  // One of them is built only with vectors.
  assert.match(succeed("qemu-aarch64", [program], { env }), /PASSED {2}\] 4 tests/);
});
