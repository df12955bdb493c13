import { clangRuntime } from "../clang/runtime.ts";
import type { Toolchain } from "../toolchain.ts";

export const cpp: Toolchain = {
  title: "C++",
  file: "main.cpp",
  runtime: clangRuntime("cpp"),
};
