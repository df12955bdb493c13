// Runs Clang and LLVM's tools, for the compiler's worker.
import { type Command, commands, Exit, type Tree } from "@yowasp/clang";
import type { BuildCache, TextFile } from "../../sandbox/protocol.ts";
import type { Dialect, Mode, Plan } from "./binary.ts";
import { MOST_MEMORY, STACK_SIZE } from "./binary.ts";
import gets from "./gets.h";
import record from "./recording/record.h";
import show from "./recording/show.hpp";
import commonHeaders from "./stdc++.hpp";
import type { Survey } from "./survey.ts";
import { searchPath, TARGET, WRAPPED } from "./sysroot/layout.ts";
import usual from "./usual.h";
import { joined } from "./wasm/bytes.ts";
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

const RECORDED = ["--lto-O0", "--strip-debug", "--wrap=malloc", "--wrap=calloc"];

const MODES: Record<Mode, { compiling: string[]; linking: string[] }> = {
  plain: { compiling: [], linking: ["--strip-debug"] },
  checked: { compiling: [...CHECKED, "-gline-tables-only"], linking: ["--lto-O0"] },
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

let cache: BuildCache;

/** The browser may keep nothing in its cache. These are enough for two programs' builds. */
const latest = new Map<string, Uint8Array>();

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

async function precompile(
  preamble: string,
  flags: string[],
  own: Tree,
): Promise<Bytes | undefined> {
  const args = [...flags, "-fpch-instantiate-templates", "-xc++-header", "preamble.hpp"];
  const files = { "preamble.hpp": preamble, include: HEADERS, own };
  return (await invoke(commands["clang++"], [...args, "-o", "-"], files)).made;
}

/** Tells versions of a header apart. */
function checksumOf(text: string): number {
  return [...text].reduce((sum, unit) => (Math.imul(sum, 31) + unit.charCodeAt(0)) | 0, 0);
}

/** Most of a build's time would go to the headers, so they are compiled once and kept. */
async function precompiled(preamble: string, flags: string[], included: TextFile[]) {
  const key = `${flags} ${preamble}${included.map(({ contents }) => checksumOf(contents))}`;
  if (latest.has(key)) return latest.get(key);
  const kept = await (await cache.get(key))?.arrayBuffer();
  const headers = kept ? new Uint8Array(kept) : await precompile(preamble, flags, treeOf(included));
  if (headers && !kept) await cache.put(key, new Blob([headers]));
  if (headers) latest.set(key, headers);
  for (const oldest of [...latest.keys()].slice(0, -4)) latest.delete(oldest);
  return headers;
}

/** Each is most of the work of any set that it is in. */
const LARGE_HEADERS = ["bits/stdc++.h", "iostream"];

/**
 * A part of a program's headers serves all programs that have it, and declares nothing that they have
 * not asked for. The standard lets its headers come in any order.
 */
function toPrecompile(headers: string[]): string[] {
  const large = LARGE_HEADERS.find((header) => headers.includes(header));
  const isExtension = (header: string) => header !== large && /\/|^testlib/.test(header);
  return large ? [large, ...headers.filter(isExtension)] : headers;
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

export async function compileAndLink(plan: Plan, survey: Survey, mode: Mode) {
  const isChecked = mode === "checked" || mode === "recordedWithChecks";
  const { dialect, source } = plan;
  const name = `main.${dialect}`;
  const isPartial =
    dialect === "cpp" && !plan.allHeaders && survey.headers.includes("bits/stdc++.h");
  const flags = [
    ...plan.flags,
    ...COMPILING,
    ...(isPartial ? ["-isystem/include/common"] : []),
    ...searchPath(dialect),
    ...(plan.included.length > 0 ? OF_JURY : []),
  ];
  if (isChecked) flags.push("-D_GLIBCXX_DEBUG");
  const files: Tree = { [name]: source, include: HEADERS, own: treeOf(plan.included) };
  const before = [];

  if (dialect === "cpp" && survey.leadingHeaders.length > 0) {
    const preamble = toPrecompile(survey.leadingHeaders)
      .map((header) => `#include <${header}>\n`)
      .join("");
    // If it fails, the source's own includes will say why, and at their lines.
    const headers = await precompiled(preamble, flags, plan.included);
    if (headers) {
      Object.assign(files, { "preamble.hpp": preamble, "preamble.pch": headers });
      before.push("-include-pch", "preamble.pch", "-Xclang", "-fno-validate-pch");
    }
  }
  // Without optimisation, a plain inline function of C99 would have no body to call.
  if (dialect === "c" && mode !== "plain") before.push("-fgnu89-inline");
  if (mode.startsWith("recorded"))
    before.push("-include", dialect === "c" ? "record.h" : "show.hpp");
  before.push(...plan.fixingFlags);

  // An object file spells out every global array, and writing 12 MB of zeros takes seconds here.
  const args = [name, ...flags, ...before, ...MODES[mode].compiling, "-flto", "-c", "-o", "-"];
  const compiled = await invoke(commands.clang, args, files);
  if (!compiled.made) return compiled;

  const { made, log } = await invoke(
    commands["wasm-ld"],
    ["main.o", ...LINKING, ...LIBRARIES[dialect], ...MODES[mode].linking, "-o", "made"],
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
