// A checked program and its compiler get nothing of the user's. Every target is made by the test.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { readdirSync, statSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { folderOf, NIMBELL, run, scratchFolder, succeed } from "../support/command.ts";
import { towersInC } from "../support/programs.ts";

const SECRET = "the teacher's own words";

const OLDER_LANDLOCK = join(scratchFolder(), "older.so");
succeed("gcc", ["-shared", "-fPIC", "tests/programs/older_landlock.c", "-o", OLDER_LANDLOCK]);
const withLandlock = (version: number) => ({ LD_PRELOAD: OLDER_LANDLOCK, LANDLOCK: `${version}` });

function judge(command: string, cwd: string, args: string[], env = {}) {
  const { status, stdout, stderr } = run(NIMBELL, [command, "stone-towers", "--json", ...args], {
    cwd,
    env,
  });
  return { status, stdout, stderr, found: [JSON.parse(stdout)].flat()[0] };
}

/** Each is a Python expression that fails in the sandbox. */
function attempts(home: string, tcp: number, udp: number, bystander: number) {
  return {
    variable: 'os.environ["TOKEN"]',
    variables_of_parent: 'open(f"/proc/{os.getppid()}/environ").read()',
    read: `open("${home}/class/other.py").read()`,
    list: `os.listdir("${home}")`,
    create: `open("${home}/left", "w")`,
    append: `open("${home}/notes", "a").write("x")`,
    truncate: `os.truncate("${home}/notes", 0)`,
    truncate_in_opening: `os.open("${home}/notes", os.O_TRUNC | 3)`,
    mode: `os.chmod("${home}/notes", 0o600)`,
    times: `os.utime("${home}/notes", (0, 0))`,
    link: `os.link("${home}/notes", "mine")`,
    own_build: 'open(sys.argv[0], "a")',
    tcp: `socket.create_connection(("127.0.0.1", ${tcp}))`,
    udp: `socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", ${udp}))`,
    unix: `socket.socket(socket.AF_UNIX).connect("${home}/socket")`,
    signal: `os.kill(${bystander}, 0)`,
    signal_by_file: `fcntl.fcntl(1, fcntl.F_SETOWN, ${bystander})`,
    priority: `os.setpriority(os.PRIO_PROCESS, ${bystander}, 19)`,
    limits: `resource.prlimit(${bystander}, resource.RLIMIT_CORE, (0, 0))`,
  };
}

/** It prints the names of those that worked. */
function trying(all: Record<string, string>): string {
  const tries = Object.entries(all).map(
    ([name, code]) => `try: ${code}; print("${name}")\nexcept (OSError, KeyError): pass`,
  );
  return `import fcntl, os, resource, socket, sys
open("scratch", "w").close(); os.remove("scratch"); os.kill(os.getpid(), 0)
print("worked:")
${tries.join("\n")}`;
}

for (const [name, command, env, isConfined] of [
  ["mark", ["mark"], {}, true],
  ["check", ["check"], {}, true],
  ["mark under the first Landlock", ["mark"], withLandlock(1), true],
  ["check --no-sandbox", ["check", "--no-sandbox"], {}, false],
] as const) {
  test(`${name} keeps a program from ${isConfined ? "all" : "nothing"} of the user's`, async (t) => {
    const home = folderOf({ notes: SECRET, "class/other.py": SECRET });
    const drop = (connection) => connection.on("error", () => {}).end();
    const tcp = createServer(drop).listen(0, "127.0.0.1");
    const unix = createServer(drop).listen(join(home, "socket"));
    const udp = createSocket("udp4").bind(0, "127.0.0.1");
    await Promise.all([tcp, unix, udp].map((each) => once(each, "listening")));
    const bystander = spawn("sleep", ["600"]);
    t.after(() => [tcp.close(), unix.close(), udp.close(), bystander.kill()]);

    const all = attempts(home, tcp.address().port, udp.address().port, bystander.pid);
    const source = join(folderOf({ "a.py": trying(all) }), "a.py");
    const before = statSync(join(home, "notes"));
    const options = { env: { ...process.env, ...env, TOKEN: SECRET } };
    const stdout = await new Promise<string>((resolve) =>
      execFile(NIMBELL, [...command, "17080", source, "--json"], options, (_, out) => resolve(out)),
    );
    const [{ actual }] = [JSON.parse(stdout)].flat();
    assert.deepEqual(actual.split("\n"), ["worked:", ...(isConfined ? [] : Object.keys(all))]);
    if (!isConfined) return;
    assert.deepEqual(readdirSync(home).sort(), ["class", "notes", "socket"]);
    assert.equal(statSync(join(home, "notes")).ctimeMs, before.ctimeMs);
  });
}

test("a file of the user's is one that the judge does not have, in each language", () => {
  const notes = join(folderOf({ notes: SECRET }), "notes");
  const cwd = folderOf({
    "a.c": `#include <stdio.h>\nint main() { FILE* f = fopen("${notes}", "r"); for (int c; (c = getc(f)) > 0;) putchar(c); }`,
    "a.py": `print(open("${notes}").read())`,
    "a.js": `console.log(require("fs").readFileSync("${notes}", "utf8"))`,
    "A.java": `class A { public static void main(String[] a) throws Exception { new java.io.FileInputStream("${notes}").transferTo(System.out); } }`,
  });
  for (const file of readdirSync(cwd)) {
    const { stdout, found } = judge("check", cwd, [file]);
    assert.ok(found.diagnosis.join().includes(`opens the file “${notes}”`), stdout);
    assert.ok(!stdout.includes(SECRET));
  }
});

test("a compiler reads the headers beside a source for check, and no other file", () => {
  const cwd = folderOf({
    "above.h": SECRET,
    "class/other.c": SECRET,
    "class/lib/mine.h": '#include "deeper.h"',
    "class/lib/deeper.h": "#define STATUS 4",
    "class/own.c": '#include "lib/mine.h"\nint main() { return STATUS; }',
    "class/classmate.c": '#include "other.c"',
    "class/above.c": '#include "../above.h"',
    "class/linked.c": '#include "link.h"',
    "class/assembled.c": `asm(".incbin \\"${import.meta.filename}\\""); int main() {}`,
  });
  symlinkSync("other.c", join(cwd, "class/link.h"));
  assert.equal(judge("check", cwd, ["class/own.c"]).found.log, "exit 4");
  assert.equal(judge("mark", cwd, ["class/own.c"]).found.verdict, "compile_error");
  for (const name of ["classmate", "above", "linked", "assembled"]) {
    const { stdout, found } = judge("check", cwd, [`class/${name}.c`]);
    assert.deepEqual([found.verdict, stdout.includes(SECRET)], ["compile_error", false], name);
  }
});

test("mark follows no link out of a folder", () => {
  const cwd = scratchFolder();
  symlinkSync(join(folderOf({ notes: SECRET }), "notes"), join(cwd, "a.py"));
  const { stdout, found } = judge("mark", cwd, ["."]);
  assert.deepEqual([found.verdict, stdout.includes(SECRET)], ["inconclusive", false]);
  assert.match(found.message, /symbolic link/);
});

test("without a sandbox mark refuses, unless it is told to go on, and check runs", () => {
  const cwd = folderOf({ "a.c": towersInC() });
  const env = withLandlock(0);
  const refused = judge("mark", cwd, ["a.c", "--base", "https://example.org/nimbell/"], env);
  assert.deepEqual([refused.status, refused.found.error.code], [2, "no_sandbox"]);
  assert.match(refused.stderr, /Landlock.*page.*example.org\/nimbell.*--no-sandbox/);
  assert.equal(judge("mark", cwd, ["a.c", "--no-sandbox"], env).status, 0);

  const checked = judge("check", cwd, ["a.c"], env);
  assert.equal(checked.status, 0);
  assert.match(checked.stderr, /runs with all of your rights/);
  assert.equal(judge("check", cwd, ["--", NIMBELL, "solve"], env).status, 0);
});

const ahead = (folder: string) => ({ PATH: `${folder}:${process.env.PATH}` });

test("a version manager's shim works, and its settings stay the user's", () => {
  const python = succeed("python3", ["-c", "import sys; print(sys.executable)"]).trim();
  const cwd = folderOf({
    version: python,
    "shims/pypy3": '#!/bin/sh\nexec "$(cat "$MANAGER/version")" "$@"',
    "a.py": "import os, sys\nsys.exit(5 if 'MANAGER' in os.environ else 4)",
  });
  const env = { ...ahead(join(cwd, "shims")), MANAGER: cwd };
  assert.equal(judge("mark", cwd, ["a.py"], env).found.log, "exit 4");
});

test("conda's compiler, its sanitizers and its JDK work", () => {
  const cwd = folderOf({
    "a.cpp": towersInC("volatile int* few = new int[2]; few[n + 1] = n; return 3;"),
    "A.java": "class A { public static void main(String[] a) { System.exit(4); } }",
  });
  const { found } = judge("check", cwd, ["a.cpp"], { PATH: `${process.env.NIMBELL_TOOLS}/bin` });
  assert.match(found.diagnosis.join(), /memory that is not its own/);
  const jdk = ahead(join(dirname(dirname(process.env.NIMBELL_JDK)), "bin"));
  assert.equal(judge("check", cwd, ["A.java"], jdk).found.log, "exit 4");
});

test("a tool that fails in the sandbox is not the program's fault", () => {
  const cwd = folderOf({ "a.c": towersInC(), licence: "" });
  const needy = `#!/bin/sh\n[ "$1" = -v ] || cat ${cwd}/licence && exec /usr/bin/gcc "$@"`;
  const env = ahead(folderOf({ gcc: needy }));
  const marked = judge("mark", cwd, ["a.c"], env);
  assert.deepEqual([marked.status, marked.found.verdict], [3, "inconclusive"]);
  assert.match(marked.found.message, /fails in the sandbox even on a right program.*licence/);
  assert.equal(judge("check", cwd, ["a.c"], env).found.error.code, "broken_tool");
  assert.equal(judge("check", cwd, ["a.c", "--no-sandbox"], env).status, 0);
});
