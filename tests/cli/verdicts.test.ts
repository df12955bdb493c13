// nimbell check: no right program blamed, no wrong one passed, and each failure at its line.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { NIMBELL, nimbell, run, scratchFolder, succeed } from "../support/command.ts";

const folder = scratchFolder();

function file(name: string, contents: string | Buffer): string {
  writeFileSync(join(folder, name), contents, { mode: 0o755 });
  return join(folder, name);
}

function checkTowers(args: string[], env = {}) {
  const { status, stdout } = run(NIMBELL, ["check", "stone-towers", "--json", ...args], { env });
  return { ...JSON.parse(stdout), status };
}

test("gets() is supplied to C++", () => {
  const source = '#include <cstdio>\nint main() { char s[9]; gets(s); puts("2"); }';
  const { verdict, before_submit } = checkTowers([file("gets.cpp", source)]);
  assert.equal(verdict, "wrong_answer");
  assert.match(before_submit.join(), /in place of gets/);
});

test("Java runs whatever its names, with the judge's properties and a comment in CP949", () => {
  const source = `// 풀이
package study.week3_게임;
/* public class Main */
class 도우미 { static int status() { return 4; } }
public final class 풀이_17080 {
  public static void main(String[] arguments) {
    if (System.getProperty("BOJ") == null || System.getProperty("ONLINE_JUDGE") == null) return;
    System.exit(도우미.status());
  }
}`;
  run("sh", ["-c", `iconv -f UTF-8 -t CP949 > "$0"`, file("내 풀이.JAVA", "")], { input: source });
  assert.match(checkTowers([join(folder, "내 풀이.JAVA")]).log, /^exit 4$/);
});

test("a source is decoded as an input is, whatever it declares", () => {
  const text = "# -*- coding: cp949 -*-\nraise SystemExit(len('돌 게임'))\n";
  const cp949 = Buffer.from(text.replace("돌 게임", "\xb5\xb9 \xb0\xd4\xc0\xd3"), "latin1");
  for (const bytes of [
    cp949,
    Buffer.from(`\ufeff${text}`, "utf16le"),
    Buffer.from(`\ufeff${text}`),
  ])
    assert.match(checkTowers([file("encoded.py", bytes)]).log, /^exit 4$/);
  const inC = Buffer.from("\ufeffint main() { return 4; }", "utf16le");
  assert.match(checkTowers([file("encoded.c", inC)]).log, /^exit 4$/);
});

test("a header beside the source is found", () => {
  file("mine.h", "#define STATUS 4\n");
  const source = file("with-header.c", '#include "mine.h"\nint main() { return STATUS; }');
  assert.match(checkTowers([source]).log, /^exit 4$/);
});

test("PyPy is preferred where it is installed", () => {
  mkdirSync(join(folder, "bin"));
  file("bin/pypy3", '#!/bin/sh\nAS_PYPY=4 exec python3 "$@"\n');
  const source = file("which.py", "import os\nraise SystemExit(int(os.environ.get('AS_PYPY', 5)))");
  assert.match(
    checkTowers([source], { PATH: `${process.env.PATH}:${folder}/bin` }).log,
    /^exit 4$/,
  );
});

test("a command's script gets its line too", () => {
  const found = checkTowers(["--", "python3", file("own.py", "\n1 / 0")]);
  assert.partialDeepStrictEqual(found, { verdict: "crash", line: 2 });
});

test("no verdict is neither a pass nor a failure", () => {
  const found = checkTowers([file("pypy.py", "from __pypy__ import builders")]);
  assert.partialDeepStrictEqual(found, { verdict: "inconclusive", status: 3 });
});

test("waiting for a core is not the program's time, and sleeping is", (t) => {
  // On one core with sixteen rivals, 0.1 s of work takes over a second by the clock.
  const core = /list: (\d+)/.exec(succeed("taskset", ["-cp", String(process.pid)]))[1];
  const working = file(
    "working.c",
    `#include <stdio.h>\n#include <time.h>\nint main() { while (clock() < CLOCKS_PER_SEC / 10) {} return 4; }`,
  );
  succeed("gcc", [working, "-o", join(folder, "working")]);
  const rivals = Array.from({ length: 16 }, () =>
    spawn("taskset", ["-c", core, "sh", "-c", "while :; do :; done"]),
  );
  t.after(() => rivals.map((rival) => rival.kill()));
  const pinned = ["taskset", "-c", core, join(folder, "working")];
  assert.match(checkTowers(["--time-limit", "0.5", "--", ...pinned]).log, /^exit 4$/);
  for (const rival of rivals) rival.kill();

  assert.equal(checkTowers(["--time-limit", "0.2", "--", "sleep", "60"]).verdict, "time_limit");
});

test("a temporary folder without room is Nimbell's error", () => {
  const right = "tests/verdicts/stone-towers/gets-and-judge-macros.c";
  for (const [blocks, args] of [
    [0, ["fimber", "--", "echo", "koosaga"]],
    [4, ["stone-towers", right]],
  ] as const) {
    const limited = [`ulimit -f ${blocks}; exec "$0" "$@"`, NIMBELL, "check", "--json", ...args];
    const { status, stdout } = run("sh", ["-c", ...limited]);
    assert.deepEqual([status, JSON.parse(stdout).error.code], [2, "system"]);
  }
  const limited = ['ulimit -f 4; exec "$0" "$@"', NIMBELL, "mark", "stone-towers", "--csv", right];
  const { status, stdout, stderr } = run("sh", ["-c", ...limited]);
  assert.equal(status, 2);
  assert.match(stderr, /system refused/);
  assert.match(stdout, /gets-and-judge-macros.*system refused/);
});

test("a disk that fills while the program runs gives no verdict", (t) => {
  if (run("unshare", ["-Urm", "true"]).status !== 0) return t.skip("no file system can be made");
  const source = file("notes.py", "open('notes', 'w').write('.' * 2**21)\nprint(1)");
  const mounted = 'mount -t tmpfs -o size=1m none "$TMPDIR" && exec "$0" "$@"';
  for (const action of ["check", "mark"]) {
    const args = ["-Urm", "sh", "-c", mounted, NIMBELL, action, "stone-towers", source];
    const { status, stderr } = run("unshare", args, { env: { TMPDIR: scratchFolder() } });
    assert.equal(status, 2);
    assert.match(stderr, /No space left/);
  }
});

test("each textbook solution is right on the decisive test that is quickest to run", () => {
  for (const problem of ["halli-galli", "fimber", "stone-towers"]) {
    const tests = join(folder, problem);
    nimbell(["tests", problem, "--out", tests]);
    const [input] = globSync(`${tests}/*-decisive.in`).sort();
    const books = globSync(`core/games/*/textbooks/${problem}.*`);
    assert.equal(books.length, 4);
    for (const book of books) {
      const program = join(tests, "textbook");
      if (book.endsWith(".c")) succeed("gcc", ["-O2", book, "-o", program]);
      const machine = { py: "python3", java: "java", cjs: "node" }[book.split(".").at(-1)];
      const printed = succeed(machine ?? program, machine ? [book] : [], {
        input: readFileSync(input),
      });
      assert.equal(printed, readFileSync(input.replace(/in$/, "out"), "utf8"), book);
    }
  }
});
