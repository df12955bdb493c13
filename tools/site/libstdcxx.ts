// GCC's C++ library for WebAssembly: what its own configure and make would do, for a system that
// they do not know. It has the generic locale, and LLVM's libc++abi throws its exceptions.
import { cpSync, globSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

const GCC = process.env.NIMBELL_GCC_SOURCES ?? "";
const ROOT = `${GCC}/libstdc++-v3`;

const words = (text: string) => text.trim().split(/\s+/);

/** The files that go into each folder of headers. */
const HEADERS = {
  ".": words(`
    include/{std,c_global}/* include/{backward,bits,debug,experimental,ext,pstl,tr1,tr2}
    include/c_compatibility/{complex,fenv,math,stdlib,tgmath}.h
    libsupc++/{compare,cxxabi.h,exception,initializer_list,new,typeinfo}`),
  ext: ["config/cpu/generic/opt/ext/*"],
  bits: words(`
    include/precompiled/*.h config/{os,cpu,locale}/generic/*.h config/cpu/generic/opt/bits/*
    libsupc++/{atomic_lockfree_defines,cxxabi_*,exception*,hash_bytes,nested_exception}.h`),
};

const RENAMED_HEADERS = {
  "basic_file.h": "config/io/basic_file_stdio.h",
  "c++allocator.h": "config/allocator/new_allocator_base.h",
  "c++io.h": "config/io/c_io_stdio.h",
  "c++locale.h": "config/locale/generic/c_locale.h",
  "gthr.h": "../libgcc/gthr.h",
  "gthr-default.h": "../libgcc/gthr-posix.h",
};

/** The blanks of c++config. */
const SETTINGS = {
  __GLIBCXX__: 20240620,
  _GLIBCXX_RELEASE: 12,
  _GLIBCXX_INLINE_VERSION: 0,
  _GLIBCXX_HAVE_ATTRIBUTE_VISIBILITY: 1,
  _GLIBCXX_EXTERN_TEMPLATE: 1,
  _GLIBCXX_USE_DUAL_ABI: 1,
  _GLIBCXX_USE_CXX11_ABI: 1,
  _GLIBCXX_USE_ALLOCATOR_NEW: 1,
};

/** What configure would find out. */
const VALUES = {
  _GLIBCXX_FULLY_DYNAMIC_STRING: 0,
  _GLIBCXX_MANGLE_SIZE_T: "m",
  _GLIBCXX_STDIO_EOF: -1,
  _GLIBCXX_STDIO_SEEK_CUR: 1,
  _GLIBCXX_STDIO_SEEK_END: 2,
  _GTHREAD_USE_MUTEX_TIMEDLOCK: 1,
};

/** What it would find present. Each follows _GLIBCXX. */
const FEATURES = [
  ...words(`
    ATOMIC_BUILTINS HAS_GTHREADS HOSTED USE_C99 USE_CLOCK_MONOTONIC USE_CLOCK_REALTIME USE_LONG_LONG
    USE_NANOSLEEP USE_RANDOM_TR1 USE_SCHED_YIELD USE_WCHAR_T USE_C11_UCHAR_CXX11 VERBOSE`),
  ...words("COMPLEX CTYPE FENV INTTYPES MATH STDINT").map((part) => `USE_C99_${part}_TR1`),
  ...words(`
    ALIGNED_ALLOC ATOMIC_LOCK_POLICY AT_QUICK_EXIT COMPLEX_H FENV_H GETENTROPY INTTYPES_H ISWBLANK
    MBSTATE_T QUICK_EXIT STDALIGN_H STDBOOL_H STDINT_H STRTOF STRTOLD SYS_STAT_H S_ISREG TGMATH_H
    UCHAR_H UNISTD_H WCHAR_H WCSTOF WCTYPE_H`).map((name) => `HAVE_${name}`),
]
  .map((name) => `_${name}`)
  .concat(
    words("COMPLEX MATH STDIO STDLIB WCHAR").flatMap((part) =>
      ["98", "11"].map((standard) => `${standard}_USE_C99_${part}`),
    ),
  );

/** Sources, by their flags. Some are built for both of GCC's strings, which its locales need. */
const SOURCES = {
  "-std=gnu++98": `
    src/c++98/{allocator-inst,codecvt,complex_io,cow-istream-string,ext-inst,globals_io,hash_tr1}.cc
    src/c++98/{hashtable_tr1,ios_*,istream*,list,locale,locale_facets,misc-inst,stdexcept}.cc
    src/c++98/{compatibility,streambuf,tree,valarray}.cc config/io/basic_file_stdio.cc
    config/locale/generic/{c_locale,codecvt_members,collate_members,m*,numeric_members,time_members}.cc`,
  "-std=gnu++98 -D_GLIBCXX_USE_CXX11_ABI=0":
    "config/locale/generic/{collate,m*,numeric}_members.cc",
  "-std=gnu++11 -fchar8_t": "src/c++98/{locale_init,localename}.cc src/c++11/{codecvt,limits}.cc",
  "-std=gnu++11": `
    src/c++11/{assert_fail,chrono,cow-{locale_init,shim_facets,stdexcept,string-inst},ctype,cxx11-*}.cc
    src/c++11/{cow-wstring-inst,debug,func*,hash*,ios,mutex,placeholders,random,regex,shared_ptr}.cc
    src/c++11/{snprintf_lite,sso_string,system_error,thread}.cc
    src/c++11/{ext11,fstream,ios,iostream,istream,locale,ostream,sstream,streambuf}-inst.cc
    src/c++11/{string,string-io,wlocale,wstring,wstring-io}-inst.cc
    config/os/generic/ctype_configure_char.cc config/locale/generic/ctype_members.cc`,
  "-std=gnu++17": "src/c++17/{ostream,string}-inst.cc libsupc++/hash_bytes.cc",
  "-std=gnu++20": "src/c++20/sstream-inst.cc",
};

const found = (patterns: string[]) => globSync(patterns.map((each) => `${ROOT}/${each}`)).sort();

function configuration(): string {
  const filled = readFileSync(`${ROOT}/include/bits/c++config`, "utf8")
    .replace(/^# *define (\w+) *$/gm, (line, name: string) =>
      name in SETTINGS ? `${line} ${SETTINGS[name as keyof typeof SETTINGS]}` : line,
    )
    .replace("#undef _GLIBCXX_VERBOSE_ASSERT", "#define _GLIBCXX_VERBOSE_ASSERT 1")
    .replace(/^# *define _GLIBCXX_USE_FLOAT128$/m, "");
  return [
    filled,
    ...FEATURES.map((name) => `#define _GLIBCXX${name} 1`),
    ...Object.entries(VALUES).map(([name, value]) => `#define ${name} ${value}`),
    "#endif\n",
  ].join("\n");
}

export function installHeaders(folder: string): void {
  for (const [place, patterns] of Object.entries(HEADERS)) {
    for (const path of found(patterns))
      cpSync(path, `${folder}/${place}/${basename(path)}`, { recursive: true });
  }
  for (const [name, path] of Object.entries(RENAMED_HEADERS))
    cpSync(`${ROOT}/${path}`, `${folder}/bits/${name}`);
  writeFileSync(`${folder}/bits/c++config.h`, configuration());
}

/** The compiler's arguments for each object file. */
export function compilations(): string[][] {
  return Object.entries(SOURCES).flatMap(([flags, patterns]) =>
    found(words(patterns)).map((path) => [...words(flags), `-I${ROOT}/libsupc++`, path]),
  );
}
