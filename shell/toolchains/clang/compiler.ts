// The worker that compiles C and C++ to WASI.
import { serve } from "../../sandbox/worker.ts";

// After the above, since it keeps the fetch() that it finds.

import { commands, Exit, type Tree } from "@yowasp/clang";
import { ended, type Run } from "../../sandbox/protocol.ts";
import { MOST_MEMORY } from "../../sandbox/supervise.ts";
import type { Binary, Dialect } from "./binary.ts";
import { clashesIn, gccWouldAccept, renamed, withTypedMain } from "./gcc.ts";
import gnu from "./gnu.hpp";
import { IMPORTS, STACK_SIZE } from "./layout.ts";
import everything from "./stdc++.hpp";

const EMULATED = ["mman", "signal", "process-clocks", "getpid"];

const FLAGS = [
  "-O2",
  // An object file spells out every global array, and writing 12 MB of zeros takes seconds here.
  "-flto",
  "-DONLINE_JUDGE",
  // This also lets through what GCC only warns of. The one warning that stays explains a crash.
  "-Wno-everything",
  "-Wreturn-type",
  "-Wno-error=return-mismatch",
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

const DIALECTS = {
  c: { compiler: commands.clang, flags: ["-std=gnu11"] },
  cpp: {
    compiler: commands["clang++"],
    flags: [
      "-std=gnu++20",
      "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
      "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
      "-include/include/gnu.hpp",
      // So try and throw compile, and only a throw that really happens is in the way.
      "-fignore-exceptions",
    ],
  },
};

/** Only the part of bits/stdc++.h that nearly every solution keeps to. */
const COMMON_HEADERS = ["-DNIMBELL_COMMON_HEADERS", "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"];

/** With one of these the common headers are sure to fail, so they are not tried. */
const RARE_NAMES = /\b(mt19937|random_device|chrono|ranges|regex|[io]?fstream)/;

function failure(log: string): Run {
  if (/maximum memory too small/.test(log)) return ended("crashed", log, "memory");
  return ended("crashed", log, gccWouldAccept(log) ? "feature" : "none");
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
    return (
      lackOfMain(wasm, source) ?? { wasm, warnings: log, catches: /\bcatch\s*\(/.test(source) }
    );
  } catch (cause) {
    // Otherwise the compiler itself ran out of stack or memory.
    return cause instanceof Exit ? failure(log) : ended("crashed", String(cause), "feature");
  }
}

async function buildCpp(source: string): Promise<Binary | Run> {
  if (source.includes("bits/stdc++.h") && !RARE_NAMES.test(source)) {
    const made = await build("cpp", source, COMMON_HEADERS);
    // No header would mend a missing semicolon.
    if ("wasm" in made || /error: (.*)/.exec(made.log)?.[1]?.startsWith("expected ';'"))
      return made;
  }
  return build("cpp", source);
}

/** Clang stops at twenty errors, so more clashes may show after the first are gone. */
async function buildAroundClashes(source: string, tries = 3): Promise<Binary | Run> {
  const made = await buildCpp(source);
  const names = "log" in made ? clashesIn(made.log) : [];
  if ("wasm" in made || names.length === 0) return made;
  const again = tries > 0 ? await buildAroundClashes(renamed(source, names), tries - 1) : made;
  if ("wasm" in again) return again;
  // An error about a new name is the renaming's own.
  const spoilt =
    tries === 0 || names.some((name) => new RegExp(`error: .*'${name}_?'`).test(again.log));
  return spoilt ? { ...made, obstacle: "feature" } : again;
}

export class Compiler {
  async start(): Promise<void> {
    await commands.clang(undefined, {}, { fetchProgress: () => {} });
  }

  compile(language: Dialect, source: string): Promise<Binary | Run> {
    return language === "c" ? build("c", source) : buildAroundClashes(withTypedMain(source));
  }
}

serve(new Compiler());
