import { clangRuntime } from "../clang/runtime.ts";
import { TELLING, type Toolchain } from "../toolchain.ts";

export const cpp: Toolchain = {
  title: "C++",
  file: "main.cpp",
  signs: [
    {
      weight: TELLING.beyondDoubt,
      pattern: /#[ \t]*include[ \t]*<(bits\/|\w+>)|\busing namespace\b|\bstd::(cin|cout|vector)\b/,
    },
    {
      weight: TELLING.probably,
      pattern:
        /\b(bool \w+ ?[[(=;,]|template ?<|nullptr\b|(int|char|long) ?& ?\w+ ?[,)=])|= ?new \w+ ?[[(;{]/,
    },
  ],
  runtime: clangRuntime("cpp"),
};
