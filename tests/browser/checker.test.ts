// window.nimbell.check(), with the real compiler and the real interpreter.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { beforeEach, test } from "node:test";
import { nimbell } from "../support/command.ts";
import { halliGalli, towersInC, towersInCpp, towersInPython } from "../support/programs.ts";
import { pretendCores } from "./chromium.ts";
import { browser, DESKTOP, SITE, Visitor } from "./visitor.ts";
import { HURRIED, PATIENCE_MS, scaleTimeLimits, UNHURRIED } from "./waiting.ts";

// One page for all, so that the tools are fetched once.
const page = await browser.newPage(DESKTOP);
page.setDefaultTimeout(PATIENCE_MS);
await new Visitor(page).go();
beforeEach(() => page.evaluate(pretendCores, 1));

async function check(game: string | number, language: string, source: string, limits = UNHURRIED) {
  await page.evaluate(scaleTimeLimits, limits);
  return page.evaluate((request) => window.nimbell.check(request), { game, language, source });
}

/** For programs that are meant to be too slow on some tests only. */
const SHORTENED = 0.3;

const inC = (body: string, limits?: number) => check("stone-towers", "c", towersInC(body), limits);
const inCpp = (body: string) => check("stone-towers", "cpp", towersInCpp(body));
const inPython = (body: string, limits?: number) =>
  check("stone-towers", "python", towersInPython(body), limits);

/** Streams and bits/stdc++.h are most of a build's time. The body is on line 6. */
const inLeanCpp = (body: string, header = "stdlib.h") =>
  check("stone-towers", "cpp", towersInC(body).replace("stdlib.h", header));

const PASSED = { verdict: "pass", skipped: 0 };

test("right programs pass the whole suite", async () => {
  await page.evaluate(pretendCores, 2);
  assert.partialDeepStrictEqual(await check("halli-galli", "cpp", halliGalli("cpp")), {
    ...PASSED,
    tests: 208,
  });
  const fimber = readFileSync("tests/programs/fimber.cpp", "utf8");
  assert.partialDeepStrictEqual(await check(16877, "cpp", fimber), { ...PASSED, tests: 46 });
  const { verdict, tests, skipped } = await check(
    "halli-galli",
    "python",
    halliGalli("python"),
    SHORTENED,
  );
  assert.deepEqual([verdict, tests + skipped], ["pass", 208]);
});

test("a wrong program gets what the command gives it, in either language", async () => {
  await page.evaluate(pretendCores, availableParallelism());
  const path = "tests/programs/halli_galli.py";
  const wrong = `exec(open("${path}").read().replace('FAULTS = ""', 'FAULTS = "not-flipped"'))`;
  const options = ["--json", "--base", SITE, "--time-limit", "20"];
  const wanted = JSON.parse(
    nimbell(["check", "halli-galli", ...options, "--", "python3", "-c", wrong]).stdout,
  );
  assert.equal(wanted.mistake, "not-flipped");
  for (const language of ["cpp", "python"] as const) {
    const found = await check("halli-galli", language, halliGalli(language, "not-flipped"));
    assert.deepEqual({ ...found, slowest_ms: 0 }, { ...wanted, slowest_ms: 0 });
  }
});

test("C and C++ work as students write them", async () => {
  for (const body of [
    "volatile int big[20000000]; big[n] = n; big[19999999] = 0; n = big[n];",
    "static volatile char big[200000000]; n += big[n]; big[n] = 1;",
    "static volatile int runs; if (runs++) return 1;",
    'char word[4]; strcpy(word, "a"); system("pause");',
    'FILE *again = fopen("/dev/stdin", "r"); n = 0; fscanf(again, "%d", &n);',
  ]) {
    assert.partialDeepStrictEqual(await inC(body), PASSED, body);
  }
  for (const body of [
    "try { n = __gcd(n, 0) + __lg(1); } catch (const exception&) {} vector<char> v{n};",
    "mt19937 random(chrono::steady_clock::now().time_since_epoch().count() + clock());",
  ]) {
    assert.partialDeepStrictEqual(await inCpp(body), PASSED, body);
  }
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
  assert.partialDeepStrictEqual(await check("stone-towers", "cpp", source), PASSED);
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
  for (const [run, body, log] of [
    [inC, 'if (n > 70) { fputs("oops", stderr); exit(3); }', /^exit 3\noops$/],
    [inC, "if (n > 70) abort();", /^abort/],
    [inC, "int *volatile nowhere = 0; if (n > 70) *nowhere = 1;", /null pointer/],
    [inC, "volatile int d = n <= 70; n /= d;", /by zero/],
    [
      (body: string) => inLeanCpp(body, "stdexcept"),
      'if (n > 70) throw std::runtime_error("uncaught");',
      /exception/,
    ],
    [
      inLeanCpp,
      'auto unfinished = []() -> int { puts("1"); }; if (n > 70) unfinished();',
      /main\.cpp:6:.*does not return a value/,
    ],
    [inPython, "n = int(input())\nif n > 70: [][0]", /line 3.*IndexError/s],
  ] as const) {
    const found = await run(body);
    assert.partialDeepStrictEqual(found, { verdict: "crash", input: "71\n" }, body);
    assert.match(found.log, log);
  }
});

test("time, output and memory are limited", async () => {
  const stopped = { verdict: "time_limit", input: "1\n" };
  assert.partialDeepStrictEqual(await inC("for (volatile int i = 0; ; ) i++;", HURRIED), stopped);
  assert.partialDeepStrictEqual(await inPython("while True: pass", HURRIED), stopped);
  for (const { verdict, message, actual } of [
    await inC('for (;;) puts("more");'),
    await inPython("while True:\n  try: print('more' * 99)\n  except BaseException: pass"),
  ]) {
    assert.deepEqual([verdict, actual.split("\n").length], ["wrong_answer", 41]);
    assert.match(message, /printed too much/);
  }
  for (const { verdict, log } of [
    await inC("for (;;) { void *volatile kept = malloc(1 << 26); }"),
    await inPython("kept = []\nwhile True: kept.append(bytes(1100 << 20))"),
  ]) {
    assert.deepEqual([verdict, log.split("\n")[0]], ["crash", "out of memory: more than 1024 MB"]);
  }
  assert.ok((await page.locator("iframe").count()) <= 1, "only the compiler may stay");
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
  for (const [run, body, cause] of [
    [inC, "n += deep(n);", /more stack/],
    [inC, "volatile char huge[400000000]; huge[n] = 1;", /more stack/],
    [inC, "volatile long wide = n; wide *= 100000; n = wide / 100000;", /long has 32 bits/],
    [inC, "int sized[n] = {0};", /missing here/],
    [
      (body: string) => inLeanCpp(body, "string"),
      'try { std::stoi("x"); } catch (...) {}',
      /exception/,
    ],
    [inLeanCpp, "try { throw 1; } catch (int) {}", /exception/],
    [inPython, "import resource", /missing here/],
    [
      (body: string) => inPython(body, HURRIED),
      "table = [0] * 3_000_001\nwhile True: pass",
      /too slow here/,
    ],
  ] as const) {
    const { verdict, mistake, diagnosis } = await run(body);
    assert.deepEqual([verdict, mistake], ["inconclusive", null], body);
    assert.match(diagnosis.join(), cause);
  }
});

test("large tests that Python is too slow for stand apart from wrong answers", async () => {
  const { verdict, tests, skipped, caveats } = await inPython(
    "n = int(input())\nwhile n > 1 << 20: pass",
    SHORTENED,
  );
  assert.deepEqual([verdict, tests + skipped], ["pass", 118]);
  assert.match(caveats.join(), new RegExp(`^${skipped} large tests were too slow here`));
});

test("a bad request is refused in words", async () => {
  await assert.rejects(check("chess", "c", ""), /game must be one of halli-galli, fimber/);
  await assert.rejects(check("fimber", "java", ""), /language must be one of cpp, c, python/);
  await assert.rejects(check("fimber", "c", undefined), /source must be a string/);
});
