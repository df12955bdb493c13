// window.nimbell.check(), with the real compiler and the real interpreter.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { beforeEach, test } from "node:test";
import { buildWithFaults, NIMBELL, run } from "../support/command.ts";
import { halliGalli, towersInC, towersInCpp, towersInPython } from "../support/programs.ts";
import { pretendCores } from "./chromium.ts";
import { browser, DESKTOP, SITE, Visitor } from "./visitor.ts";
import { PATIENCE_MS } from "./waiting.ts";

// One page for all, so that the tools are fetched once.
const page = await browser.newPage(DESKTOP);
page.setDefaultTimeout(PATIENCE_MS);
await new Visitor(page).go();
beforeEach(() => page.evaluate(pretendCores, 1));

function check(game: string | number, language: string, source: string) {
  return page.evaluate((request) => window.nimbell.check(request), { game, language, source });
}

const inC = (body: string) => check("stone-towers", "c", towersInC(body));
const inCpp = (body: string) => check("stone-towers", "cpp", towersInCpp(body));
const inPython = (body: string) => check("stone-towers", "python", towersInPython(body));

/** Streams and bits/stdc++.h are most of a build's time. The body is on line 6. */
const inLeanCpp = (body: string, header = "stdlib.h") =>
  check("stone-towers", "cpp", towersInC(body).replace("stdlib.h", header));

const PASSED = { verdict: "pass", skipped: 0, line: null };

test("right programs pass the whole suite", async () => {
  await page.evaluate(pretendCores, 2);
  for (const language of ["cpp", "python"] as const) {
    const found = await check("halli-galli", language, halliGalli(language));
    assert.partialDeepStrictEqual(found, { ...PASSED, tests: 216 });
  }
  const fimber = readFileSync("tests/programs/fimber.cpp", "utf8");
  assert.partialDeepStrictEqual(await check(16877, "cpp", fimber), { ...PASSED, tests: 55 });
});

test("a wrong program gets what the command gives it, in either language", async () => {
  await page.evaluate(pretendCores, availableParallelism());
  const args = [
    "check",
    "halli-galli",
    "--json",
    "--base",
    SITE,
    "--",
    buildWithFaults("halli-galli"),
  ];
  const wanted = JSON.parse(run(NIMBELL, args, { env: { FAULTS: "not-flipped" } }).stdout);
  assert.equal(wanted.mistake, "not-flipped");
  // Only the page records, and so has the trail.
  const apart = {
    slowest_ms: 0,
    limits: [],
    line: 0,
    callers: [],
    diagnosis: [],
    trail: [],
    program_link: "",
  };
  for (const language of ["cpp", "python"] as const) {
    const found = await check("halli-galli", language, halliGalli(language, "not-flipped"));
    assert.deepEqual({ ...found, ...apart }, { ...wanted, ...apart });
    assert.equal(found.diagnosis.at(-1), wanted.diagnosis[0]);
    assert.ok(found.trail.length > 0);
    assert.match(found.limits.at(-1), /no extra time for any language.*1,024 MB/);
  }
});

test("C and C++ work as students write them", async () => {
  for (const body of [
    "volatile int big[20000000]; big[n] = n; big[19999999] = 0; n = big[n];",
    `FILE *again = fopen("/dev/stdin", "r"); n = 0; fscanf(again, "%d", &n);
     static volatile char big[200000000]; n += big[n]; big[n] = 1;
     static volatile int runs; if (runs++) return 1;
     char word[4]; strcpy(word, "a"); system("pause");`,
  ]) {
    assert.partialDeepStrictEqual(await inC(body), PASSED, body);
  }
  const body = `try { n = __gcd(n, 0) + __lg(1); } catch (const exception&) {} vector<char> v{n};
    mt19937 random(chrono::steady_clock::now().time_since_epoch().count() + clock());`;
  assert.partialDeepStrictEqual(await inCpp(body), PASSED);
});

test("C++ that only GCC's headers and leniency allow still runs", async () => {
  const source = `#include <iostream>
#define int long long
using namespace std;
int visit[4], y1, count;
main() {
  cin >> count;
  visit[3] = string("count").find('t') == 4;
  cout << 1 + y1 + visit[count % 4];
}`;
  const found = await check("stone-towers", "cpp", source);
  assert.partialDeepStrictEqual(found, PASSED);
  assert.match(found.caveats.join(), /main was given/);
  const { verdict, log } = await check("stone-towers", "cpp", source.replace("cin >>", "cn >>"));
  assert.equal(verdict, "compile_error");
  assert.match(log, /^main\.cpp:6:\d+: error: use of undeclared identifier 'cn'/);
});

test("Python works as students write it", async () => {
  for (const body of [
    "n = int(open(0).read())\nprint(2 if n % 4 == 3 else 1)\nexit()",
    "n = int(sys.stdin.buffer.readline())\nopen(1, 'w').write('2' if n % 4 == 3 else '1')\nsys.exit(0)",
    `import atexit, io
n = int(os.read(0, os.fstat(0).st_size))
sys.stdout = io.StringIO()
atexit.register(lambda: os.write(1, sys.stdout.getvalue().encode()))`,
    `import threading
sys.setrecursionlimit(10**6)
threading.stack_size(1 << 26)
def depth(k): return k and depth(k - 1) + 1
def main(): global n; n = int(input()) + depth(50000) - 50000
if __name__ == "__main__": thread = threading.Thread(target=main); thread.start(); thread.join()`,
  ]) {
    assert.partialDeepStrictEqual(await inPython(body), PASSED, body);
  }
});

test("nothing of one Python run is there for the next", async () => {
  const body = `import builtins, math
assert not hasattr(math, "seen") and not hasattr(builtins, "seen") and not os.listdir()
assert sys.getrecursionlimit() == 1000 and "SEEN" not in os.environ
math.seen = builtins.seen = os.environ["SEEN"] = "1"
sys.setrecursionlimit(2000)
os.mkdir("folder"); left_open = open("folder/file", "w"); os.chdir("folder")
n = int(input())`;
  assert.partialDeepStrictEqual(await inPython(body), PASSED);
});

test("a crash comes with its cause, on a shrunk input", async () => {
  for (const [checkIn, body, cause] of [
    [inC, 'if (n > 70) { fputs("oops", stderr); exit(3); }', /status 3.*\nexit 3\noops$/],
    [inC, "if (n > 70) abort();", /aborts/],
    [inC, "int *volatile nowhere = 0; if (n > 70) *nowhere = 1;", /null pointer/],
    [
      (body: string) => inLeanCpp(body, "stdexcept"),
      'if (n > 70) throw std::runtime_error("uncaught");',
      /std::runtime_error/,
    ],
    [
      inLeanCpp,
      'auto unfinished = []() -> int { puts("1"); }; if (n > 70) unfinished();',
      /without returning its value/,
    ],
    [inPython, "n = int(input())\nif n > 70: [][0]", /Line 3.*IndexError/],
  ] as const) {
    const found = await checkIn(body);
    assert.partialDeepStrictEqual(found, { verdict: "crash", input: "71\n" }, body);
    assert.match([...found.diagnosis, found.log].join("\n"), cause);
  }
});

test("output is limited", async () => {
  for (const { verdict, message, actual } of [
    await inC('for (;;) puts("more");'),
    await inPython("while True:\n  try: print('more' * 99)\n  except BaseException: pass"),
  ]) {
    assert.deepEqual([verdict, actual.split("\n").length], ["wrong_answer", 41]);
    assert.match(message, /printed too much/);
  }
  assert.ok((await page.locator("iframe").count()) <= 7, "only a pool's few workers may stay");
});

test("a program that does not compile gets its errors, with their lines", async () => {
  for (const [found, log] of [
    [await inC("int x = ;"), /^main\.c:6:\d+: error: expected expression/],
    [await inLeanCpp("unknown();"), /^main\.cpp:6:\d+: error: use of undeclared identifier/],
    [await check("fimber", "c", "int x;"), /no int main/],
    [await inPython("if n\n  pass"), /line 2.*SyntaxError/s],
  ] as const) {
    assert.partialDeepStrictEqual(found, { verdict: "compile_error", input: null, tests: 0 });
    assert.match(found.log, log);
  }
});

test("a limit of the browser is never the program's fault", async () => {
  for (const [checkIn, body, cause] of [
    [inC, "volatile char huge[400000000]; huge[n] = 1;", /more stack/],
    [inC, "int sized[n] = {1};", /missing here/],
    [inC, "int fork(void); fork();", /missing: fork/],
    [(body: string) => inLeanCpp(body, "immintrin.h"), "", /missing here/],
    [inPython, "[].insert(2**40, 1)", /missing here/],
    [inPython, "from __pypy__ import builders", /missing here/],
  ] as const) {
    const { verdict, mistake, diagnosis } = await checkIn(body);
    assert.deepEqual([verdict, mistake], ["inconclusive", null], body);
    assert.match(diagnosis.join(), cause);
  }
});

test("tests that could not run leave no pass, and what did run is said", async () => {
  const { verdict, tests, skipped, diagnosis } = await inC(
    "int fork(void); if (n > 1 << 20) fork();",
  );
  assert.deepEqual([verdict, tests + skipped], ["inconclusive", 238]);
  assert.match(
    diagnosis[0],
    new RegExp(`right on ${tests} of the 238 tests, the largest being N = `),
  );
});

test("a bad request is refused in words", async () => {
  await assert.rejects(check("chess", "c", ""), /game must be one of halli-galli, fimber/);
  await assert.rejects(check("fimber", "other", ""), /one of cpp, c, python, java, javascript$/m);
  await assert.rejects(check("fimber", "c", undefined), /source must be a string/);
});
