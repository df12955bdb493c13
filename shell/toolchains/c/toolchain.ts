import { clangRuntime } from "../clang/runtime.ts";
import type { Toolchain } from "../toolchain.ts";

export const c: Toolchain = {
  title: "C",
  file: "main.c",
  runtime: { ...clangRuntime("c"), compileAdvice: "compiled_as_c" },
};
