// The command lines of Clang and LLVM's tools, for the compiler's worker.
import { commands, type Tree } from "@yowasp/clang";
import type { Bytes, TextFile } from "../../sandbox/protocol.ts";
import type { Dialect, Mode, Plan } from "./binary.ts";
import { MOST_MEMORY, STACK_SIZE } from "./binary.ts";
import gets from "./gets.h";
import { invoke } from "./invoke.ts";
import type { PrecompiledHeaders, Setting } from "./precompiled.ts";
import record from "./recording/record.h";
import show from "./recording/show.hpp";
import commonHeaders from "./stdc++.hpp";
import type { Survey } from "./survey.ts";
import { searchPath, TARGET, WRAPPED } from "./sysroot/layout.ts";
import usual from "./usual.h";
import type { LinesAt } from "./wasm/sites.ts";

const COMPILING = [
  ...TARGET,
  // This also lets through what GCC only warns of.
  "-Wno-everything",
  "-Wno-error=return-mismatch",
  // This warning gives the line of a call to a function that the linker then cannot find.
  "-Wimplicit-function-declaration",
  "-Wno-error=implicit-function-declaration",
  // GCC refuses a no-break space.
  "-Werror=unicode-whitespace",
  // See formats.ts.
  "-Wformat",
  // Clang would let an endless recursion return, where GCC lets it overflow.
  "-fno-finite-loops",
  "-ferror-limit=200",
  "-fno-color-diagnostics",
  "-isystem/include",
];

const LINKING = [
  ...["-mwasm64", "-mllvm", "-wasm-enable-eh", "-mllvm", "-exception-model=wasm"],
  ...["--stack-first", `-zstack-size=${STACK_SIZE}`, `--max-memory=${STACK_SIZE + MOST_MEMORY}`],
  ...["--export=__stack_pointer", "--allow-undefined-file=/usr/lib/imports"],
  ...WRAPPED.map((name) => `--wrap=${name}`),
  // A call that does not match its function would trap, where the judge lets it pass.
  "--fatal-warnings",
  ...["-L/usr/lib", "/usr/lib/libc.o"],
];

const C_LIBRARIES = ["-lprintf", "-lstandalone", "-lc", "-lmalloc", "-lcompiler_rt"];
const LIBRARIES = {
  c: ["/usr/lib/crt1.o", ...C_LIBRARIES],
  cpp: ["/usr/lib/exceptions.o", "-lstdc++", "-lc++abi", "-lunwind", ...C_LIBRARIES],
};

// Without optimisation nothing is inlined, so each instruction has the student's own line.
const CHECKED = ["-O0", "-Xclang", "-fsanitize=array-bounds,integer-divide-by-zero,null,return"];

const RECORDED = ["--lto-O0", "--lto-CGO0", "--strip-debug", "--wrap=malloc", "--wrap=calloc"];

const MODES: Record<Mode, { compiling: string[]; linking: string[] }> = {
  plain: { compiling: [], linking: ["--strip-debug"] },
  checked: { compiling: [...CHECKED, "-gline-tables-only"], linking: ["--lto-O0", "--lto-CGO0"] },
  recorded: { compiling: ["-O0"], linking: RECORDED },
  recordedWithChecks: { compiling: CHECKED, linking: RECORDED },
};

// Most of testlib.h goes unused, so only the linker optimises, once it has dropped that.
const OF_JURY = ["-I/own", "-Xclang", "-disable-llvm-passes"];

const HEADERS: Tree = {
  "gets.h": gets,
  "usual.h": usual,
  "record.h": record,
  "show.hpp": show,
  common: { bits: { "stdc++.h": commonHeaders } },
};

export async function start(): Promise<void> {
  await commands.clang(undefined, {}, { fetchProgress: () => {} });
}

function treeOf(files: TextFile[]): Tree {
  const tree: Tree = Object.create(null);
  for (const { path, contents } of files) {
    const names = path.split("/");
    let folder = tree;
    for (const name of names.slice(0, -1)) {
      folder[name] ??= Object.create(null);
      folder = folder[name] as Tree;
    }
    folder[names.at(-1) ?? ""] = contents;
  }
  return tree;
}

export function settingOf(plan: Plan, survey: Survey, mode: Mode): Setting {
  const { dialect, included } = plan;
  const isChecked = mode === "checked" || mode === "recordedWithChecks";
  const isPartial =
    dialect === "cpp" && !plan.allHeaders && survey.headers.includes("bits/stdc++.h");
  const flags = [
    ...plan.flags,
    ...COMPILING,
    ...(isPartial ? ["-isystem/include/common"] : []),
    ...searchPath(dialect),
    ...(included.length > 0 ? OF_JURY : []),
    ...(isChecked ? ["-D_GLIBCXX_DEBUG"] : []),
  ];
  return { flags, files: { include: HEADERS, own: treeOf(included) }, included };
}

export async function compileAndLink(
  plan: Plan,
  survey: Survey,
  mode: Mode,
  headers: PrecompiledHeaders,
) {
  const { dialect, source } = plan;
  const name = `main.${dialect}`;
  const setting = settingOf(plan, survey, mode);
  // If they do not compile, the source's own includes will say why, and at their lines.
  const preamble = dialect === "cpp" && (await headers.best(survey.leadingHeaders, setting));
  const files: Tree = { [name]: source, ...setting.files, ...(preamble || {}) };
  const before = preamble ? ["-include-pch", "preamble.pch", "-Xclang", "-fno-validate-pch"] : [];
  // Without optimisation, a plain inline function of C99 would have no body to call.
  if (dialect === "c" && mode !== "plain") before.push("-fgnu89-inline");
  if (mode.startsWith("recorded"))
    before.push("-include", dialect === "c" ? "record.h" : "show.hpp");
  before.push(...plan.fixingFlags);

  // An object file spells out every global array, and writing 12 MB of zeros takes seconds here.
  const args = [
    name,
    ...setting.flags,
    ...before,
    ...MODES[mode].compiling,
    "-flto",
    "-c",
    "-o",
    "-",
  ];
  const compiled = await invoke(commands.clang, args, files);
  if (!compiled.made) return compiled;

  const { made, log } = await invoke(
    commands["wasm-ld"],
    ["main.o", ...LINKING, ...LIBRARIES[dialect], ...MODES[mode].linking, "-o", "-"],
    { "main.o": compiled.made },
  );
  return { made, log: compiled.log + log };
}

export function linesIn(program: Bytes, dialect: Dialect): LinesAt {
  const file = `/main.${dialect}:`;
  return async (offsets) => {
    // The addresses are too many for a command line, so they go in a file.
    const addresses = offsets.map((offset) => offset.toString(16)).join("\n");
    const args = ["-e", "program", "@addresses"];
    const { made } = await invoke(commands.addr2line, args, { program, addresses });
    return new TextDecoder()
      .decode(made)
      .split("\n")
      .map((place) =>
        place.startsWith(file) ? Number.parseInt(place.slice(file.length), 10) : null,
      );
  };
}
