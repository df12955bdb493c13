// What the panel reads out of programs and their errors.
import assert from "node:assert/strict";
import { test } from "node:test";
import { renamed, withTypedMain } from "../../shell/toolchains/clang/gcc.ts";
import { clangMarks } from "../../shell/toolchains/clang/marks.ts";
import { withWideLong } from "../../shell/toolchains/clang/wide-long.ts";
import { guessLanguage } from "../../shell/toolchains/guess.ts";
import { fillsLargeTable } from "../../shell/toolchains/python/large-table.ts";
import { pythonMarks } from "../../shell/toolchains/python/marks.ts";

test("the language is guessed from the text", () => {
  for (const [source, language] of [
    ["#include<bits/stdc++.h>\nint main(){}", "cpp"],
    ["#include <stdio.h>\n#include <vector>", "cpp"],
    ["#include <stdio.h>\r\nbool seen[16];", "cpp"],
    ["#include <stdio.h>\nvoid read(int& n) {}", "cpp"],
    ["#include <stdio.h>\nint main() { Node* a = new Node; }", "cpp"],
    ['#include <stdio.h>\nint main() { int n; scanf("%d", &n); }', "c"],
    ["#include <stdio.h>\n#include <stdbool.h>\nbool seen[16];", "c"],
    ['int main() {\n  printf("1");\n}', "c"],
    ["# include the last pile\nprint(1)", "python"],
    ["import sys\nn = sys.stdin.read()", "python"],
    ["import java.io.*;\npublic class Main { void f() { System.out.print(1); } }", "java"],
    ['const text = require("fs").readFileSync(0);', "javascript"],
    ["fun main() { print(1) }", "other"],
    ["3 4\n1 1", undefined],
  ]) {
    assert.equal(guessLanguage(source), language, source);
  }
});

test("only a lone long is widened", () => {
  assert.equal(
    withWideLong(
      'long a = 1L << 40, longest = LONG_MAX; unsigned long int b = 2ul; printf("%5ld");',
    ),
    'long long a = 1LL << 40, longest = LLONG_MAX; unsigned long long int b = 2uLL; printf("%5lld");',
  );
  const wide = 'long long a = 1LL + LLONG_MAX; long double b; printf("%lld %lf");';
  assert.equal(withWideLong(wide), wide);
});

test("only a main without a type is given one", () => {
  for (const before of [
    "#define int long long\n",
    "using namespace std;\r\n\r\n",
    "void f() {} ",
    "f();\n// go\n",
  ])
    assert.equal(withTypedMain(`${before}main() {}`), `${before}signed main() {}`);
  for (const source of [
    "#include <set>\nint main() {}",
    "#include <set>\nint32_t\nmain(void)\n{ f(); main(); }",
  ])
    assert.equal(withTypedMain(source), source);
});

test("only the program's own uses of a name are renamed", () => {
  assert.equal(
    renamed(
      '#include <count>\nint count, counts; count += s.count(1) + p->count + std::count(); "count";',
      ["count"],
    ),
    '#include <count>\nint count_, counts; count_ += s.count(1) + p->count + std::count(); "count";',
  );
});

test("a table for the largest input is told by its size", () => {
  for (const source of ["range(3000001)", "N = 3_000_000", "3 * 10 ** 6", "int(3e6)"])
    assert.ok(fillsLargeTable(source), source);
  for (const source of ["sys.setrecursionlimit(10**6)", "x = 1  # 3000000", "% 1000000007"])
    assert.ok(!fillsLargeTable(source), source);
});

test("an error is placed on the user's own line", () => {
  const clang = `In file included from main.cpp:1:
/usr/include/c++/v1/sort.h:9:5: error: invalid operands
/usr/include/c++/v1/sort.h:20:3: note: in instantiation of function
main.cpp:7:3: note: in instantiation of function requested here
main.cpp:2:8: note: declared here
main.cpp:9:10: fatal error: 'x' file not found`;
  assert.deepEqual(clangMarks(clang), [
    { line: 7, message: "invalid operands" },
    { line: 9, message: "'x' file not found" },
  ]);
  const python = `Traceback (most recent call last):
  File "main.py", line 9, in <module>
  File "main.py", line 4, in f
    heappop(h)
  File "/lib/heapq.py", line 80, in heappop
IndexError: index out of range`;
  assert.deepEqual(pythonMarks(python), [{ line: 4, message: "IndexError: index out of range" }]);
});
