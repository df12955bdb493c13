// The licences of the large tools, and of what they hold. The npm packages of Pyodide and Clang have
// no licence files, so their texts are those that tools/setup/licences.sh fetches.
import { globSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

export type Notice = [title: string, text: string];

/** The texts of all the files that match, of which there must be some. */
export function textsOf(...patterns: string[]): string {
  return patterns
    .flatMap((pattern) => {
      const paths = globSync(pattern).sort();
      if (paths.length === 0) throw new Error(`There is no licence at ${pattern}`);
      return paths.map((path) => readFileSync(path, "utf8").trim());
    })
    .join("\n\n");
}

function fetched(...patterns: string[]): string {
  return textsOf(...patterns.map((pattern) => join(process.env.NIMBELL_LICENCES ?? "", pattern)));
}

function openingComment(source: string): string {
  return source.slice(0, source.indexOf("*/") + 2);
}

const pyodide = (title: string): Notice[] => [
  [
    title,
    `Source: https://github.com/pyodide/pyodide, with https://github.com/hoodmane/hiwire
It is built with Emscripten and musl, whose licences are above.

${fetched("pathspec/*")}`,
  ],
  ["error-stack-parser, in Pyodide", textsOf("node_modules/error-stack-parser/LICENSE")],
  ["stackframe, in Pyodide", textsOf("node_modules/stackframe/LICENSE")],
  ["Python, in Pyodide", fetched("python3.13/LICENSE")],
  [
    "What Python incorporates: libmpdec, expat, libffi, zlib, mimalloc and others",
    fetched("python3.13/Doc/license.rst").replace(/^.*(?=^Licenses and Acknowledgements)/ms, ""),
  ],
  ["HACL*, in Python", openingComment(fetched("python3.13/Modules/_hacl/*.c"))],
  ["zstd, in Python", fetched("zstd/*")],
  ["pyzstd, in Python", fetched("pyzstd/*")],
  ["bzip2, in Python", fetched("bzip2/*")],
  ["liblzma, in Python", fetched("liblzma/*")],
  ["SQLite, in Python", "SQLite is in the public domain."],
];

function libstdcxx(): Notice {
  const sources = process.env.NIMBELL_GCC_SOURCES ?? "";
  return [
    "libstdc++, the C++ library of programs that are built in the page",
    `Source: https://gcc.gnu.org/git/gcc.git, at the tag releases/${basename(sources)}
Build: tools/site/libstdcxx.ts in Nimbell's sources

${textsOf(`${sources}/COPYING.RUNTIME`, `${sources}/COPYING3`)}`,
  ];
}

const clang = (title: string): Notice[] => [
  [
    title,
    `Source: https://github.com/YoWASP/clang
Clang and LLD are under the Apache License 2.0 with LLVM Exceptions, whose text is above.`,
  ],
  libstdcxx(),
  ["The YoWASP runtime, in Clang", textsOf("node_modules/@yowasp/runtime/LICENSE*")],
  ["nanotar, in Clang", textsOf("node_modules/nanotar/LICENSE")],
  ["wasi-libc, in Clang", fetched("wasi-libc/LICENSE", "wasi-libc/LICENSE-MIT")],
  ["cloudlibc, in wasi-libc", fetched("wasi-libc/libc-bottom-half/cloudlibc/LICENSE")],
  ["musl, in wasi-libc", fetched("wasi-libc/libc-top-half/musl/COPYRIGHT")],
  ["musl-fts, in wasi-libc", fetched("wasi-libc/fts/musl-fts/COPYING")],
];

export function openJdk(): Notice[] {
  const inJdk = (...patterns: string[]) =>
    textsOf(...patterns.map((pattern) => join(process.env.NIMBELL_JDK ?? "", pattern)));
  const [, version] = /JAVA_VERSION="(.*)"/.exec(inJdk("release")) ?? [];
  return [
    [
      `OpenJDK ${version}: javac and the Java class library`,
      `Source: https://github.com/openjdk/jdk17u, at the tag jdk-${version}-ga
Build: https://github.com/conda-forge/openjdk-feedstock
The site has a selection of its class files. Those of javac are without debugging tables.

${inJdk("legal/java.base/[A-Z]*[A-Z]")}`,
    ],
    ["Unicode's data, in OpenJDK", inJdk("legal/java.base/unicode.md")],
  ];
}

/** By npm package. Each takes that package's own title. */
export const BUNDLES: Record<string, (title: string) => Notice[]> = {
  pyodide,
  "@yowasp/clang": clang,
};
