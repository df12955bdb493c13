// What the page reads out of programs and their errors.
import assert from "node:assert/strict";
import { test } from "node:test";
import { errorsIn } from "../../shell/languages/c_cpp/diagnostics.ts";
import { withFixes } from "../../shell/languages/c_cpp/fixes.ts";
import { gccWouldAccept } from "../../shell/languages/c_cpp/gcc.ts";
import { survey } from "../../shell/languages/c_cpp/survey.ts";
import { withWideLong } from "../../shell/languages/c_cpp/wide-long.ts";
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

test("only a lone long is widened, and only in code", () => {
  assert.equal(
    withWideLong(
      '#define ll long\nlong a = 1L << 40, longest = LONG_MAX; unsigned long int b = 2ul; void f() { std::printf("%5ld"); }',
    ),
    '#define ll long long\nlong long a = 1LL << 40, longest = LLONG_MAX; unsigned long long int b = 2uLL; void f() { std::printf("%5lld"); }',
  );
  for (const source of [
    'long long a = 1LL + LLONG_MAX; long double b; void f() { printf("%lld %lf %%ld"); }',
    'void f() { puts("too long, 5L, %ld"); } // long\n#define ll long long',
  ])
    assert.equal(withWideLong(source), source);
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

function fix(source: string, log: string, headers = ["iostream"]) {
  const plan = {
    dialect: "cpp",
    source,
    allHeaders: false,
    suppliesGets: false,
    hidden: [],
    fixes: [],
  };
  return withFixes(plan, errorsIn(log), headers);
}

const ambiguous = (place: string, name: string, more = "") =>
  `main.cpp:${place}: error: reference to '${name}' is ambiguous\n${more}` +
  `/usr/include/c++/v1/__algorithm/${name}.h:86:1: note: candidate found by name lookup\n`;

test("a source is changed only where the compiler points", () => {
  const source = '#define ONE count\nputs("돌 count"); tally.count = count + ONE;';
  const inMacro = ambiguous("2:42", "count", "main.cpp:1:13: note: expanded from macro 'ONE'\n");
  assert.partialDeepStrictEqual(fix(source, ambiguous("2:34", "count") + inMacro), {
    source: '#define ONE ::count\nputs("돌 count"); tally.count = ::count + ONE;',
    fixes: [{ kind: "olderStandard", name: "count", line: null }],
  });

  const untyped = "main.cpp:2:1: error: a type specifier is required for all declarations";
  assert.equal(fix("int n;\nmain() {}", untyped).source, "int n;\nsigned main() {}");
  assert.equal(fix("int n;\nsolve() {}", untyped), undefined);
});

test("a clash that the judge has too is left as an error", () => {
  for (const header of ["algorithm", "bits/stdc++.h"]) {
    assert.equal(fix("count", ambiguous("1:1", "count"), [header]), undefined);
    assert.equal(fix("sample", ambiguous("1:1", "sample"), [header]).source, "::sample");
  }
});

test("only what GCC really has is excused", () => {
  for (const [message, excused] of [
    ["'ext/pb_ds/assoc_container.hpp' file not found", true],
    ["'sys/resource.h' file not found", true],
    ["no member named '_Find_first' in 'std::bitset<4>'", true],
    ["'bits/std++.h' file not found", false],
    ["'sys/typo.h' file not found", false],
    ["use of undeclared identifier 'forks'", false],
  ] as const) {
    assert.equal(gccWouldAccept(errorsIn(`main.cpp:1:1: error: ${message}`)[0]), excused, message);
  }
});
