// Runs Clang and LLVM's tools, for the compiler's worker.
import { type Command, commands, Exit, type Tree } from "@yowasp/clang";
import type { BuildCache } from "../../sandbox/protocol.ts";
import type { Dialect, Mode, Plan } from "./binary.ts";
import { IMPORTS, LIBRARY_ABORT, MOST_MEMORY, POLL, STACK_SIZE } from "./binary.ts";
import checks from "./checks.hpp";
import gets from "./gets.h";
import gnu from "./gnu.hpp";
import record from "./recording/record.h";
import show from "./recording/show.hpp";
import everything from "./stdc++.hpp";
import type { Survey } from "./survey.ts";
import { joined } from "./wasm/bytes.ts";
import type { LinesAt } from "./wasm/sites.ts";

const EMULATED = ["mman", "signal", "process-clocks", "getpid"];

const COMPILING = [
  // This also lets through what GCC only warns of.
  "-Wno-everything",
  "-Wno-error=return-mismatch",
  // This warning gives the line of a call to a function that the linker then cannot find.
  "-Wimplicit-function-declaration",
  "-Wno-error=implicit-function-declaration",
  "-ferror-limit=200",
  "-fno-color-diagnostics",
  "-isystem/include",
  ...EMULATED.map((name) => `-D_WASI_EMULATED_${name.toUpperCase().replace("-", "_")}`),
];

const LINKING = [
  // An object file spells out every global array, and writing 12 MB of zeros takes seconds here.
  "-flto",
  ...EMULATED.map((name) => `-lwasi-emulated-${name}`),
  "-lc-printscan-long-double",
  `-Wl,--stack-first,-z,stack-size=${STACK_SIZE},--max-memory=${STACK_SIZE + MOST_MEMORY}`,
  `-Wl,--export=__stack_pointer,--export=${POLL},--wrap=sbrk,--allow-undefined-file=imports`,
  `-Wl,--wrap=${LIBRARY_ABORT}`,
  // A call that does not match its function would trap, where the judge lets it pass.
  "-Wl,--fatal-warnings",
];

const PLAIN = ["-Wl,--strip-debug"];

// Without optimisation nothing is inlined, so each instruction has the student's own line.
const CHECKED = ["-O0", "-Xclang", "-fsanitize=array-bounds,integer-divide-by-zero,null,return"];

const MODES: Record<Mode, string[]> = {
  plain: PLAIN,
  checked: [...CHECKED, "-gline-tables-only"],
  recorded: [...CHECKED, "-Wl,--strip-debug,--wrap=malloc,--wrap=calloc"],
};

const DIALECTS = {
  c: { compiler: commands.clang, flags: [] },
  cpp: {
    compiler: commands["clang++"],
    flags: [
      "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
      "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
      // With this, try and throw compile, and a run ends only if something is really thrown.
      "-fignore-exceptions",
    ],
  },
};

const COMMON_HEADERS = ["-DNIMBELL_COMMON_HEADERS", "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"];

const HEADERS: Tree = {
  "checks.hpp": checks,
  "gets.h": gets,
  "gnu.hpp": gnu,
  "record.h": record,
  "show.hpp": show,
  bits: { "stdc++.h": everything },
};

let cache: BuildCache;

/** The browser may keep nothing in its cache, and both builds of a program need the same one. */
let latest: { key: string; headers: Uint8Array } | undefined;

type Bytes = Uint8Array<ArrayBuffer>;

/**
 * `made` is the file of that name, or else what the tool has printed, and is missing if it fails.
 * Large outputs had better be printed: the tool's file system copies a file whenever it grows.
 */
async function invoke(tool: Command, args: string[], files: Tree) {
  const printed: Uint8Array[] = [];
  const logged: Uint8Array[] = [];
  const into = (pieces: Uint8Array[]) => (bytes: Uint8Array | null) => {
    if (bytes) pieces.push(bytes.slice());
  };
  let made: Bytes | undefined;
  try {
    const options = { stdout: into(printed), stderr: into(logged), decodeASCII: false };
    const left = await tool(args, files, options);
    made = (left?.made as Bytes | undefined) ?? joined(printed);
  } catch (cause) {
    if (!(cause instanceof Exit)) throw cause;
  }
  return { made, log: new TextDecoder().decode(joined(logged)) };
}

export async function start(pageCache: BuildCache): Promise<void> {
  cache = pageCache;
  await commands.clang(undefined, {}, { fetchProgress: () => {} });
}

/** What is read before the source. The source's own includes then find their headers read. */
function preambleOf({ hidden }: Plan, headers: string[]): string {
  return [
    ...hidden.map(({ name }) => `#define ${name} __library_${name}`),
    "#include <gnu.hpp>",
    "#include <checks.hpp>",
    ...headers.map((header) => `#include <${header}>`),
    ...hidden.map(({ header }) => `#include "${header}"`),
    ...hidden.map(({ name }) => `#undef ${name}`),
  ].join("\n");
}

async function precompile(preamble: string, flags: string[]): Promise<Bytes | undefined> {
  const args = [...flags, "-fpch-instantiate-templates", "-xc++-header", "preamble.hpp"];
  const files = { "preamble.hpp": preamble, include: HEADERS };
  return (await invoke(commands["clang++"], [...args, "-o", "-"], files)).made;
}

/** Most of a build's time would go to the headers, so they are compiled once and kept. */
async function precompiled(preamble: string, flags: string[]): Promise<Uint8Array | undefined> {
  const key = `${flags} ${preamble}`;
  if (latest?.key === key) return latest.headers;
  const kept = await (await cache.get(key))?.arrayBuffer();
  const headers = kept ? new Uint8Array(kept) : await precompile(preamble, flags);
  if (headers && !kept) await cache.put(key, new Blob([headers]));
  latest = headers && { key, headers };
  return headers;
}

export async function compileAndLink(plan: Plan, survey: Survey, mode: Mode) {
  const isChecked = mode !== "plain";
  const { dialect, source } = plan;
  const name = `main.${dialect}`;
  const isPartial = !plan.allHeaders && survey.headers.includes("bits/stdc++.h");
  const flags = [
    ...plan.flags,
    ...DIALECTS[dialect].flags,
    ...COMPILING,
    ...(isPartial ? COMMON_HEADERS : []),
  ];
  const files: Tree = { [name]: source, imports: IMPORTS.join("\n"), include: HEADERS };
  const before = [];

  if (dialect === "cpp") {
    const preamble = preambleOf(plan, survey.leadingHeaders);
    const headers = await precompiled(preamble, flags);
    // If it has failed, the source's own includes will say why, and at their lines.
    files["preamble.hpp"] = headers ? preamble : preambleOf(plan, []);
    if (headers) files["preamble.pch"] = headers;
    files["mode.hpp"] = `inline bool __nimbell::is_checking() { return ${isChecked}; }`;
    before.push(
      ...(headers ? ["-include-pch", "preamble.pch"] : ["-include", "preamble.hpp"]),
      ...["-Xclang", "-fno-validate-pch", "-include", "mode.hpp"],
    );
  }
  before.push(...plan.notBuiltIn.map((own) => `-fno-builtin-${own}`));
  // Without optimisation, a plain inline function of C99 would have no body to call.
  if (dialect === "c" && isChecked) before.push("-fgnu89-inline");
  if (mode === "recorded") before.push("-include", dialect === "c" ? "record.h" : "show.hpp");
  if (plan.suppliesGets) before.push("-include", "gets.h");
  const args = [name, ...flags, ...before, ...MODES[mode], ...LINKING];
  return invoke(DIALECTS[dialect].compiler, [...args, "-o", "made"], files);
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
