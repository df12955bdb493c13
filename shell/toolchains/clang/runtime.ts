// What C and C++ share: Clang, and a runner for what it makes.
import type { Runtime } from "../toolchain.ts";
import type { Dialect } from "./binary.ts";
import { CLANG, compile } from "./compile.ts";
import { clangMarks } from "./marks.ts";
import { withWideLong } from "./wide-long.ts";

export function clangRuntime(dialect: Dialect): Runtime {
  return {
    runner: { name: "wasi", worker: "toolchains/clang/runner.ts", files: [] },
    builders: [CLANG],
    async build(source, workshop) {
      const made = await compile(dialect, source, workshop);
      return "wasm" in made ? { loadable: made } : { failure: made };
    },
    terms: (source) => ({
      // A browser first runs WebAssembly unoptimised, and may be on a phone.
      allowance: { factor: 4, extra: 1 },
      slow: false,
      fillsLargeTable: false,
      avoidable: withWideLong(source) === source ? "none" : "shortLong",
    }),
    workaround: withWideLong,
    marksIn: clangMarks,
    differences: "differences_c",
  };
}
