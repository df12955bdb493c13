// The worker that compiles C and C++ to WASI.
import { serve } from "../worker.ts";

// After the above, since it keeps the fetch() that it finds.

import { commands, Exit, type Tree } from "@yowasp/clang";
import { type Binary, ended, type Run } from "../protocol.ts";
import { MOST_MEMORY } from "../supervise.ts";
import gnu from "./gnu.hpp";
import { IMPORTS, STACK_SIZE } from "./layout.ts";
import everything from "./stdc++.hpp";

const EMULATED = ["mman", "signal", "process-clocks", "getpid"];

const FLAGS = [
  "-O2",
  // An object file spells out every global array, and writing 12 MB of zeros takes seconds here.
  "-flto",
  "-DONLINE_JUDGE",
  "-w",
  "-fno-color-diagnostics",
  "-isystem/include",
  ...EMULATED.flatMap((name) => [
    `-D_WASI_EMULATED_${name.toUpperCase().replace("-", "_")}`,
    `-lwasi-emulated-${name}`,
  ]),
  "-lc-printscan-long-double",
  `-Wl,--stack-first,-z,stack-size=${STACK_SIZE},--max-memory=${STACK_SIZE + MOST_MEMORY}`,
  "-Wl,--export=__stack_pointer,--wrap=sbrk,--allow-undefined-file=imports,--strip-debug",
  // A call that does not match its function would trap, where the judge lets it pass.
  "-Wl,--fatal-warnings",
];

// Each lets through what GCC only warns of.
const DIALECTS = {
  c: {
    compiler: commands.clang,
    flags: [
      "-std=gnu11",
      "-Wno-implicit-function-declaration",
      "-Wno-implicit-int",
      "-Wno-int-conversion",
      "-Wno-incompatible-pointer-types",
      "-Wno-return-mismatch",
    ],
  },
  cpp: {
    compiler: commands["clang++"],
    flags: [
      "-std=gnu++20",
      "-Wno-c++11-narrowing",
      "-Wno-register",
      "-Wno-reserved-user-defined-literal",
      "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
      "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
      "-include/include/gnu.hpp",
      // So try and throw compile, and only a throw that really happens is in the way.
      "-fignore-exceptions",
    ],
  },
};

type Dialect = keyof typeof DIALECTS;

/** Only the part of bits/stdc++.h that nearly every solution keeps to. */
const COMMON_HEADERS = ["-DNIMBELL_COMMON_HEADERS", "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"];

/** Errors that GCC on Linux would not have given. */
const NOT_ON_THE_JUDGE = [
  /error: '(ext|bits|sys|tr1|tr2|parallel)\/.*' file not found/,
  /error: .*(only meant to be used on x86|WASI|Setjmp|__float128|'_Find_|'__gnu_)/,
  /error: function signature mismatch/,
  /error: variable-sized object may not be initialized/,
  /error: .*(in asm|'[gs]etrlimit'|rlimit')/,
  /(undefined symbol: |undeclared identifier ')(fork|popen|[gs]etrlimit|__cxa_|_Unwind)/,
];

function failure(log: string): Run {
  if (/maximum memory too small/.test(log)) return ended("crashed", log, "memory");
  const excused = NOT_ON_THE_JUDGE.some((pattern) => pattern.test(log));
  return ended("crashed", log, excused ? "feature" : "none");
}

/** The linker lets it pass, and puts a trap of this name in its place. */
function lackOfMain(wasm: Binary["wasm"], source: string): Run | null {
  if (!new TextDecoder("latin1").decode(wasm).includes("undefined_weak:main")) return null;
  const log = "error: there is no int main(void) or int main(int, char **)";
  return ended("crashed", log, /\bmain\s*\(/.test(source) ? "feature" : "none");
}

async function build(
  language: Dialect,
  source: string,
  more: string[] = [],
): Promise<Binary | Run> {
  const { compiler, flags } = DIALECTS[language];
  const name = `main.${language}`;
  const files: Tree = {
    [name]: source,
    imports: IMPORTS.join("\n"),
    include: { "gnu.hpp": gnu, bits: { "stdc++.h": everything } },
  };
  const decoder = new TextDecoder();
  let log = "";
  const record = (bytes: Uint8Array | null) => {
    if (bytes) log += decoder.decode(bytes, { stream: true });
  };
  try {
    const options = { stdout: record, stderr: record, decodeASCII: false };
    const made = await compiler(
      [name, ...flags, ...FLAGS, ...more, "-o", "program"],
      files,
      options,
    );
    const wasm = made?.program as Binary["wasm"];
    return lackOfMain(wasm, source) ?? { wasm, catches: /\bcatch\s*\(/.test(source) };
  } catch (cause) {
    // Otherwise the compiler itself ran out of stack or memory.
    return cause instanceof Exit ? failure(log) : ended("crashed", String(cause), "feature");
  }
}

export class Compiler {
  async start(): Promise<void> {
    await commands.clang(undefined, {}, { fetchProgress: () => {} });
  }

  async compile(language: Dialect, source: string): Promise<Binary | Run> {
    if (language === "cpp" && source.includes("bits/stdc++.h")) {
      const made = await build(language, source, COMMON_HEADERS);
      // No header would mend a missing semicolon.
      if ("wasm" in made || /error: (.*)/.exec(made.log)?.[1]?.startsWith("expected ';'"))
        return made;
    }
    return build(language, source);
  }
}

serve(new Compiler());
