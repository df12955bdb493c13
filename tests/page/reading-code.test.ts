// What the page reads out of programs and their errors.
import assert from "node:assert/strict";
import { test } from "node:test";
import { diagnosticsIn } from "../../shell/languages/c_cpp/diagnostics.ts";
import { withFixes } from "../../shell/languages/c_cpp/fixes.ts";
import { withGlibcsFormats } from "../../shell/languages/c_cpp/formats.ts";
import { gccWouldAccept } from "../../shell/languages/c_cpp/gcc.ts";
import { survey } from "../../shell/languages/c_cpp/survey.ts";
import { guessLanguage } from "../../shell/languages/guess.ts";

test("the language is guessed from the text", () => {
  for (const [source, language] of [
    ["#include<bits/stdc++.h>\nint main(){}", "cpp"],
    ["#include <stdio.h>\n#include <vector>", "cpp"],
    ["#include <stdio.h>\r\nbool seen[16];", "cpp"],
    ["#include <stdio.h>\nvoid read(int& n) {}", "cpp"],
    ["#include <stdio.h>\nint main() { Node* a = new Node; }", "cpp"],
    ["#include <stdio.h>\nstruct Deck { int size; };\nDeck decks[2];", "cpp"],
    [
      "#include <iostream>\n#define rep(i, n) for (int i = 0; i < n; i++)\nint main() { rep(i, 3) { print(i); } }",
      "cpp",
    ],
    ['#include <stdio.h>\nint main() { int n; scanf("%d", &n); }', "c"],
    ["#include <stdio.h>\n#include <stdbool.h>\nbool seen[16];", "c"],
    ['int main() {\n  printf("1");\n}', "c"],
    ["#include <stdio.h>\ntypedef enum { false, true } bool;\nbool seen[4] = {false};", "c"],
    ["#include <stdio.h>\ntypedef int bool;\nbool seen[4];", "c"],
    ["#include <stdio.h>\n#define bool char\nbool seen[4];", "c"],
    ["#include <stdio.h>\ntypedef struct Deck { int size; } Deck;\nDeck decks[2];", "c"],
    [
      '#include <stdio.h>\n// using namespace std;\nint main() { int new = 2; puts("std::cout"); }',
      "c",
    ],
    ["# include the last pile\nprint(1)", "python"],
    ["import sys\nn = sys.stdin.read()", "python"],
    ["def require(ok):\n    assert ok\nrequire(int(input()) > 0)", "python"],
    ["# as console.log(n) does\nprint(1)", "python"],
    ["'''\n#include <iostream>\nint main() {}\n'''\nprint(1)", "python"],
    ["def main():\n    print(1\nmain()", "python"],
    ["import java.io.*;\npublic class Main { void f() { System.out.print(1); } }", "java"],
    ["class 풀이 { public static void main(String[] a) { int n = 1 } }", "java"],
    ['const text = require("fs").readFileSync(0);', "javascript"],
    ["console.log(1)", "javascript"],
    ["fun main() { print(1) }", "other"],
    ['use std::io;\nfn main() { println!("1"); }', "other"],
    ["using System;\nclass P { static void Main() { Console.WriteLine(1); } }", "other"],
    ["3 4\n1 1", undefined],
    ["예제 입력 1 (copy)\n3 4", undefined],
  ]) {
    assert.equal(guessLanguage(source), language, source);
  }
});

test("glibc's own formats are respelt, and only in strings", () => {
  assert.equal(
    withGlibcsFormats('void f() { scanf("%Ld %qu %Lf %I64d", a %Ld); } // %Ld'),
    'void f() { scanf("%lld %llu %Lf %64d", a %Ld); } // %Ld',
  );
});

test("a survey takes nothing from comments and strings", () => {
  const { headers, leadingHeaders, words } = survey(`// #include <regex>
#pragma GCC optimize("O3")
#define _CRT_SECURE_NO_WARNINGS
#include <cstdio>
#define NDEBUG
#include <cassert>
int main() { puts("catch"); } /* catch */`);
  assert.deepEqual([headers, leadingHeaders], [["cstdio", "cassert"], ["cstdio"]]);
  assert.deepEqual([words.has("main"), words.has("catch")], [true, false]);
});

const errorsIn = (log: string) => diagnosticsIn(log, "error");

function fix(source: string, log: string) {
  const plan = { dialect: "cpp", flags: [], source, allHeaders: false, fixingFlags: [], fixes: [] };
  return withFixes(plan, errorsIn(log));
}

const ambiguous = (place: string, name: string, more = "") =>
  `main.cpp:${place}: error: reference to '${name}' is ambiguous\n${more}` +
  `/usr/include/c++/bits/range_access.h:86:1: note: candidate found by name lookup\n`;

test("a source is changed only where the compiler points", () => {
  const source = '#define ONE empty\nputs("돌 empty"); tally.empty = empty + ONE;';
  const inMacro = ambiguous("2:42", "empty", "main.cpp:1:13: note: expanded from macro 'ONE'\n");
  assert.partialDeepStrictEqual(fix(source, ambiguous("2:34", "empty") + inMacro), {
    source: '#define ONE ::empty\nputs("돌 empty"); tally.empty = ::empty + ONE;',
    fixes: [{ kind: "olderStandard", name: "empty", line: null }],
  });

  const untyped = "main.cpp:2:1: error: a type specifier is required for all declarations";
  assert.equal(fix("int n;\nmain() {}", untyped).source, "int n;\nsigned main() {}");
  assert.equal(fix("int n;\nsolve() {}", untyped), undefined);
});

test("main gets the two parameters that the linker wants", () => {
  const unlinked = "wasm-ld: error: crt1.o: undefined symbol: main";
  assert.equal(fix("main(a,b){}", unlinked).source, "main(int a,char** __words){int b = {0};}");
  assert.equal(
    fix("int main(int n, char** v, char* e[]) {}", unlinked).source,
    "int main(int n, char** v) { char* e[1] = {0};}",
  );
  assert.equal(fix("int solve(int n) {}", unlinked), undefined);
});

test("a clash that the judge has in every standard is left as an error", () => {
  assert.equal(fix("count", ambiguous("1:1", "count")), undefined);
  assert.equal(fix("sample", ambiguous("1:1", "sample")).source, "::sample");
});

test("only what GCC may have is excused", () => {
  for (const [message, excused] of [
    ["'immintrin.h' file not found", true],
    ["'linux/limits.h' file not found", true],
    ["use of undeclared identifier '__builtin_ia32_rdtsc'", true],
    ["'bits/std++.h' file not found", false],
    ["'conio.h' file not found", false],
    ["use of undeclared identifier 'forks'", false],
  ] as const) {
    assert.equal(gccWouldAccept(errorsIn(`main.cpp:1:1: error: ${message}`)[0]), excused, message);
  }
});
