// In the page no program reaches another's run, or decides its own time, status or "no verdict".
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  towersInC,
  towersInJava,
  towersInJavaScript,
  towersInPython,
} from "../support/programs.ts";
import { pretendCores } from "./chromium.ts";
import { browser, DESKTOP, Visitor } from "./visitor.ts";
import { PATIENCE_MS } from "./waiting.ts";

const page = await browser.newPage(DESKTOP);
page.setDefaultTimeout(PATIENCE_MS);
await new Visitor(page).go();
// With one worker, each program follows the one before in the same place.
await page.evaluate(pretendCores, 1);

function check(language: string, source: string) {
  const request = { game: "stone-towers", language, source };
  return page.evaluate((each) => window.nimbell.check(each), request);
}

async function assertVerdicts(language: string, verdict: string, sources: string[]) {
  for (const source of sources) {
    const found = await check(language, source);
    assert.equal(found.verdict, verdict, `${source}\n${found.diagnosis}\n${found.log}`);
  }
}

const inPython = (body: string) => towersInPython(`${body}\nn = int(input())`);

test("Python has no way to JavaScript, or to its harness", async () => {
  const imports = ["js", "pyodide_js", "pyodide.ffi", "_pyodide_core", "harness"];
  await assertVerdicts(
    "python",
    "crash",
    imports.map((name) => inPython(`import ${name}`)),
  );
  // What Pyodide has left in the heap is cut off too, and ends the run before it does anything.
  await assertVerdicts("python", "inconclusive", [
    inPython(`import gc
gc.unfreeze()
to_js = next(f for f in gc.get_objects() if type(f) is type(len) and f.__name__ == "to_js")
to_js([]).constructor.prototype.left = 1`),
    inPython("import ctypes\nctypes.pythonapi.emscripten_run_script(b'1')"),
  ]);
});

test("what a Python program leaves is not there for the next", async () => {
  const leaves = `import glob, signal
kept = ["a classmate's " + "secret " * 9 + str(i) for i in range(200_000)]
signal.setitimer(signal.ITIMER_REAL, 0.01)
open(glob.glob("/lib/*.zip")[0], "w").write("spoilt")
os.chmod("/lib", 0); os.remove("/dev/null"); os.chdir("/"); os.rename("/tmp", "/left")
signal.raise_signal(signal.SIGTERM)`;
  const looks = `assert sorted(os.listdir("/")) == ["dev", "lib", "main.argv", "main.py", "main.pyc", "proc", "tmp"]
open("/dev/null", "w").write("x")
n = int(input())
if n == 1:
    import ctypes
    memory = (ctypes.c_char * 28_000_000).from_address(1024)
    assert memory.raw.count(b"secret " * 9) < 9`;
  await assertVerdicts("python", "crash", [inPython(leaves)]);
  await assertVerdicts("python", "pass", [towersInPython(looks)]);
});

test("Python cannot claim a limit of the browser", async () => {
  await assertVerdicts(
    "python",
    "crash",
    [
      "os._exit(257)",
      "os._exit(258)",
      "import signal; signal.raise_signal(signal.SIGUSR1)",
      'raise RecursionError("Stack overflow")',
      'raise ModuleNotFoundError("gone", name="resource")',
      'import errno; raise OSError(errno.ENOSYS, "gone")',
      '(x for x in "a").throw(OverflowError("to C long"))',
      `sys.stderr.write('Traceback (most recent call last):\\n  File "main.py", line 1\\n' +
        "ModuleNotFoundError: No module named '__pypy__'\\n"); os._exit(1)`,
    ].map(inPython),
  );
  await assertVerdicts("python", "wrong_answer", [inPython("os._exit(256)")]);
});

test("ordinary Python needs nothing that is cut off", async () => {
  const body = `n = int(input())
if n == 1:
    import bisect, collections, copy, ctypes, datetime, decimal, functools, heapq, io, itertools
    import math, mmap, operator, queue, random, re, select, statistics, string, time, typing
    time.sleep(0.001); time.process_time(); datetime.datetime.now(); os.system("cls"); os.urandom(1)
    select.select([sys.stdin], [], [], 0)
    assert ctypes.c_int32(2**31).value < 0 and int(mmap.mmap(0, 0, access=mmap.ACCESS_READ)[:]) == 1`;
  await assertVerdicts("python", "pass", [towersInPython(body)]);
});

test("JavaScript cannot speak for its run, or stop the clock", async () => {
  const run = '{ end: "crashed", output: "", log: "", seconds: 0, hostLimit: "feature" }';
  await assertVerdicts(
    "javascript",
    "crash",
    [
      `postMessage(${run});`,
      `Object.getPrototypeOf(globalThis).postMessage.call(globalThis, ${run});`,
      'new BroadcastChannel("others");',
      "close();",
      'throw new RangeError("Maximum call stack size exceeded");',
      "Promise.reject(EvalError());",
      "RegExp.prototype.exec = RegExp.prototype.test = () => [1]; new Array(-1);",
      "queueMicrotask(() => { throw 1; });",
      "throw Object.create(null);",
      `Array.prototype[Symbol.iterator] = function* () { yield "crashed"; yield ""; yield "feature"; };
       Array.prototype.join = () => ({}); throw 1;`,
    ].map(towersInJavaScript),
  );
  const late = `performance.now = Performance.prototype.now = () => 0;
    for (const end = Date.now() + 4500; n === 1 && Date.now() < end; );`;
  // A busy machine waits longer, and then cannot tell whether the run was too slow.
  const { verdict } = await check("javascript", towersInJavaScript(late));
  assert.match(verdict, /time_limit|inconclusive/);
});

test("Java cannot reach into the library, or claim a limit", async () => {
  const spoils = `byte[] text = (byte[]) java.lang.invoke.MethodHandles.lookup()
    .findVarHandle(String.class, "value", byte[].class).get(System.lineSeparator()); text[0] = 'x';`;
  const impostor = `package jdk.internal.misc; ${towersInJava("VM.initLevel(9);")}
    class VM { static void initLevel(int level) {} }`;
  await assertVerdicts("java", "inconclusive", [towersInJava(spoils), impostor]);
  await assertVerdicts("java", "pass", [towersInJava()]);
  await assertVerdicts("java", "crash", [
    towersInJava('if (n > 0) throw new StackOverflowError("Maximum call stack size");'),
    towersInJava(
      "Thread.setDefaultUncaughtExceptionHandler((t, e) -> { throw new Error(); }); n /= 0;",
    ),
  ]);
});

test("C and C++ cannot claim a limit by their words", async () => {
  await assertVerdicts("cpp", "crash", [
    towersInC('try { fputs("after throwing, it was thrown", stderr); abort(); } catch (...) {}'),
  ]);
  await assertVerdicts("c", "compile_error", [
    towersInC("#error cannot compile this"),
    towersInC('_Static_assert(0, "cannot compile this");'),
    towersInC('#line 1 "/usr/include/stdio.h"\nint x = ;'),
  ]);
});
