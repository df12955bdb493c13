import { clangRuntime } from "../clang/runtime.ts";
import { TELLING, type Toolchain } from "../toolchain.ts";

export const c: Toolchain = {
  title: "C",
  file: "main.c",
  signs: [
    { weight: TELLING.beyondDoubt, pattern: /#[ \t]*include[ \t]*<stdbool\.h>/ },
    // C's headers are often used from C++.
    {
      weight: TELLING.faintly,
      pattern: /#[ \t]*include[ \t]*[<"]|^(int[ \t]+)?main[ \t]*\(.*\)\s*\{/m,
    },
  ],
  runtime: { ...clangRuntime("c"), compileAdvice: "compiled_as_c" },
};
