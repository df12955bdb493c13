// The headers and libraries of the page's C and C++ compiler. Those that come with it are for 32
// bits and have no exceptions, so Emscripten's C library and GCC's C++ library are built instead.
import { execFile, execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { availableParallelism } from "node:os";
import { basename, dirname } from "node:path";
import { promisify } from "node:util";
import { createTar, parseTar } from "nanotar";
import { IMPORTS, searchPath, TARGET } from "../../shell/languages/c_cpp/sysroot/layout.ts";
import { hashOf } from "./hash.ts";
import { compilations, installHeaders } from "./libstdcxx.ts";

const OWN = "shell/languages/c_cpp/sysroot";
const OWN_OBJECTS = ["libc", "exceptions"];

/** Clang loads its files from an archive of this name. */
const ARCHIVE = "llvm-resources.tar";

/** Emscripten's libraries, by the names that they get here. */
const LIBRARIES = {
  "crt1.o": "crt1.o",
  "libc.a": "libc.a",
  "libcompiler_rt.a": "libcompiler_rt.a",
  "libmalloc.a": "libdlmalloc.a",
  "libprintf.a": "libprintf_long_double.a",
  "libstandalone.a": "libstandalonewasm-memgrow-pure.a",
};

/**
 * All that throws is built as position-independent code, which leaves it to exceptions.cpp to define
 * the tag of exceptions. The page's linker fails on most objects that define it themselves.
 */
const THROWING_LIBRARIES = {
  "libc++abi.a": "libc++abi-legacyexcept.a",
  "libunwind.a": "libunwind-legacyexcept.a",
};

/** The rest of Clang's own headers are for other processors. */
const CLANG_HEADER = /^include\/(__(float|std).*|float|iso646|limits|std.*)\.h$/;

/** The rest of Emscripten's are for graphics and browsers. */
const C_HEADERS = ["*.h", "{arpa,bits,net,netinet,sys,wasi}/*.h"];

const printedBy = (tool: string, ...args: string[]) =>
  execFileSync(tool, args, { encoding: "utf8", maxBuffer: 2 ** 26 }).trim();
const emscripten = () => `${printedBy("em-config", "CACHE")}/sysroot`;
const llvm = (tool: string) => `${printedBy("em-config", "LLVM_ROOT")}/${tool}`;

function write(path: string, contents: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}

function installLibraries(usr: string, libraries: Record<string, string>, variant = ""): void {
  const names = Object.values(libraries).map((name) => name.replace(/\.[ao]$/, ""));
  const options = ["--wasm64", ...(variant ? [`--${variant}`] : [])];
  execFileSync("embuilder", [...options, "build", ...names], { stdio: "pipe" });
  for (const [name, built] of Object.entries(libraries))
    cpSync(`${emscripten()}/lib/wasm64-emscripten/${variant}/${built}`, `${usr}/lib/${name}`);
}

function installCHeaders(usr: string): void {
  for (const path of globSync(C_HEADERS, { cwd: `${emscripten()}/include` }))
    cpSync(`${emscripten()}/include/${path}`, `${usr}/include/musl/${path}`);
  cpSync(`${OWN}/glibc`, `${usr}/include/glibc`, { recursive: true });

  for (const { name, data } of parseTar(
    readFileSync(`node_modules/@yowasp/clang/gen/${ARCHIVE}`).buffer,
  )) {
    if (data && CLANG_HEADER.test(name)) write(`${usr}/include/clang/${basename(name)}`, data);
  }
}

/** Gives the object files, which it puts in the folder. */
async function compile(jobs: string[][], folder: string): Promise<string[]> {
  const clang = llvm("clang");
  const objectOf = (index: number) => `${folder}/${index}.o`;
  const waiting = jobs.entries();
  const work = async () => {
    for (const [index, args] of waiting)
      await promisify(execFile)(clang, [
        ...TARGET,
        "-O2",
        "-w",
        "-c",
        ...args,
        "-o",
        objectOf(index),
      ]);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return jobs.map((_, index) => objectOf(index));
}

/** What the libraries ask of a system. The runner supplies some, and names any other as missing. */
function undefinedIn(folder: string): string[] {
  const symbols = (which: string) =>
    new Set(
      printedBy(llvm("llvm-nm"), "-j", "--quiet", which, ...globSync(`${folder}/*`)).split("\n"),
    );
  const defined = symbols("--defined-only");
  return [...symbols("--undefined-only")].filter(
    (name) => !defined.has(name) && !/main/.test(name),
  );
}

function archiveOf(usr: string): Uint8Array {
  const entries = globSync("**", { cwd: usr })
    .sort()
    .map((name) => ({
      name,
      data: statSync(`${usr}/${name}`).isFile() ? readFileSync(`${usr}/${name}`) : undefined,
      attrs: { mtime: 0 },
    }));
  return createTar(entries);
}

async function build(scratch: string): Promise<Uint8Array> {
  const usr = `${scratch}/usr`;
  installLibraries(usr, LIBRARIES);
  installLibraries(usr, THROWING_LIBRARIES, "pic");
  installCHeaders(usr);
  installHeaders(`${usr}/include/c++`);

  const objects = await compile(
    [
      ...OWN_OBJECTS.map((name) => [`${OWN}/${name}.cpp`]),
      ...compilations().map((args) => ["-fPIC", ...args]),
    ].map((args) => [
      ...searchPath("cpp", usr),
      `-ffile-prefix-map=${usr}=/usr`,
      `-ffile-prefix-map=${process.env.NIMBELL_GCC_SOURCES}=gcc`,
      ...args,
    ]),
    scratch,
  );
  for (const name of OWN_OBJECTS) renameSync(objects.shift() ?? "", `${usr}/lib/${name}.o`);
  printedBy(llvm("llvm-ar"), "rcD", `${usr}/lib/libstdc++.a`, ...objects);
  printedBy(llvm("llvm-strip"), "--strip-debug", ...globSync(`${usr}/lib/*`));
  write(`${usr}/lib/imports`, [...IMPORTS, ...undefinedIn(`${usr}/lib`)].join("\n"));
  return archiveOf(usr);
}

/** It takes minutes, so it is done once for each set of sources. */
export async function buildSysroot(): Promise<void> {
  const sources = [
    ...["emsdk-version.txt", "node_modules/@yowasp/clang/package.json", "tools/setup/libstdcxx.sh"],
    ...[import.meta.filename, "tools/site/libstdcxx.ts", ...globSync(`${OWN}/**/*.*`).sort()],
  ];
  const key = hashOf(Buffer.concat(sources.map((path) => readFileSync(path))));
  const kept = `${process.env.NIMBELL_CACHE ?? "build"}/sysroot-${key}.tar`;
  if (!existsSync(kept)) {
    const scratch = mkdtempSync(`${kept}.`);
    try {
      writeFileSync(`${scratch}/${ARCHIVE}`, await build(scratch));
      renameSync(`${scratch}/${ARCHIVE}`, kept);
    } finally {
      rmSync(scratch, { recursive: true });
    }
  }
  cpSync(kept, `build/sysroot/${ARCHIVE}`);
}
