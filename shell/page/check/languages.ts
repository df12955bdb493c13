// The languages that the panel knows, and what it can tell from a program's text.
import type { Tool } from "./tools.ts";

/** Each with its title, and the file name that the command knows it by. */
export const LANGUAGES = {
  cpp: { title: "C++", file: "main.cpp" },
  c: { title: "C", file: "main.c" },
  python: { title: "Python", file: "main.py" },
  java: { title: "Java", file: "Main.java" },
  javascript: { title: "JavaScript", file: "main.js" },
  other: { title: null, file: null },
} as const;

export type Language = keyof typeof LANGUAGES;

export interface Code {
  language: Language;
  source: string;
}

interface Runtime {
  runner: Tool;
  tools: Tool[];
  /** So much slower than the judge that a large test may run out of time through no fault. */
  slow: boolean;
  /** Seconds for a test, from the judge's. */
  allow(judges: number): number;
}

// A browser first runs WebAssembly unoptimised, and may be on a phone.
const COMPILED: Runtime = {
  runner: "wasi",
  tools: ["referee", "wasi", "clang"],
  slow: false,
  allow: (judges) => 4 * judges + 1,
};

export const RUNTIMES = {
  cpp: COMPILED,
  c: COMPILED,
  // Twice what the command gives Python.
  python: {
    runner: "python",
    tools: ["referee", "python"],
    slow: true,
    allow: (judges) => 6 * judges + 4,
  },
} satisfies Partial<Record<Language, Runtime>>;

export interface Runnable extends Code {
  language: keyof typeof RUNTIMES;
}

export function isRunnable(code: Code): code is Runnable {
  return Object.hasOwn(RUNTIMES, code.language);
}

const ENDINGS: [Language, RegExp][] = [
  ["c", /\.c$/i],
  ["cpp", /\.(cpp|cc|cxx|c\+\+)$/i],
  ["python", /\.py$/i],
  ["java", /\.java$/i],
  ["javascript", /\.[cm]?js$/i],
  ["other", /\.(kt|rs|go|cs|swift|rb|ts)$/i],
];

export function languageOfFile(name: string): Language | undefined {
  return ENDINGS.find(([, ending]) => ending.test(name))?.[0];
}

// The first that matches wins.
const SIGNS: [Language, RegExp][] = [
  ["cpp", /#[ \t]*include[ \t]*<(bits\/|\w+>)|\busing namespace\b|\bstd::(cin|cout|vector)\b/],
  ["c", /#[ \t]*include[ \t]*<stdbool\.h>/],
  ["java", /\bstatic void main\s*\(|^import java\.[\w.*]+;/m],
  ["other", /\b(fn|fun|func) main\b|^using System\b|\breadLine\(\)!/m],
  ["javascript", /\brequire\(|\bconsole\.log\(/],
  // C's headers are often used from C++.
  [
    "cpp",
    /\b(bool \w+ ?[[(=;,]|template ?<|nullptr\b|(int|char|long) ?& ?\w+ ?[,)=])|= ?new \w+ ?[[(;{]/,
  ],
  ["c", /#[ \t]*include[ \t]*[<"]|^(int[ \t]+)?main[ \t]*\(.*\)\s*\{/m],
  ["python", /^[ \t]*(def |import \w|from \w+ import )|\b(input|print|open)[ \t]*\(/m],
];

export function guessLanguage(source: string): Language | undefined {
  return SIGNS.find(([, sign]) => sign.test(source))?.[0];
}

/**
 * Many accepted solutions fill a table for the judge's largest input before they read any.
 * That is slow on every test, and only the number in their text tells it from an endless loop.
 */
export function fillsLargeTable(source: string): boolean {
  const code = source.replace(/#.*|setrecursionlimit.*/g, "");
  return /\b\d(_?\d){6}\b|\b10 *\*\* *[67]\b|\de[67]\b/.test(code);
}

/** A C or C++ source with every lone `long` made as wide as the judge's. */
export function withWideLong(source: string): string {
  return source
    .replace(/\blong(\s+(long|double))?\b/g, (words, second) => (second ? words : "long long"))
    .replace(/\b((?:\d+|0x[\da-f]+)u?)l(u?)\b/gi, "$1LL$2")
    .replace(/(%[-+ #\d]*)l([diux])/g, "$1ll$2")
    .replace(/\b(U?)LONG_(MAX|MIN)\b/g, "$1LLONG_$2");
}
