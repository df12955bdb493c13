// nimbell mark, on a group's real files.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { eventually } from "../browser/waiting.ts";
import {
  MISERE,
  notebookOf,
  ODD_LOSES,
  STONES,
  STONES_WITHOUT_4,
  zipFromWindows,
  zipOf,
  zipThatClaims,
  zipWithWrongChecksum,
} from "../support/class.ts";
import {
  folderOf,
  NIMBELL,
  processesFrom,
  run,
  scratchFolder,
  succeed,
} from "../support/command.ts";
import { towersInC } from "../support/programs.ts";

const RIGHT = towersInC();
const BROKEN = "int main() {\n  return x;\n}";

function mark(files: Record<string, string | Buffer>, args: string[], env = {}) {
  return run(NIMBELL, ["mark", "stone-towers", ...args], { cwd: folderOf(files), env });
}

function rowsOf(stdout: string) {
  return Object.fromEntries(JSON.parse(stdout).map((row) => [row.file, row]));
}

test("a folder with a zip from Windows is marked whole, whatever its programs do", async () => {
  const { status, stdout } = mark(
    {
      "class/crash.c": towersInC("int *p = 0; if (n == 5) *(volatile int *)p = 1;"),
      "class/endless.c": towersInC("for (;;) deep(0);"),
      "class/notes.txt": "",
      "class/.git/hook.py": "",
      "class/right.c": RIGHT,
      "class/week.zip": await zipFromWindows({ "KKCCSS\\a.c": ODD_LOSES, "../../b.c": BROKEN }),
    },
    ["class", "--json", "--seed", "1"],
  );
  const rows = rowsOf(stdout);
  const { total } = rows["class/right.c"];
  assert.equal(status, 1);
  assert.ok(total > 100);
  assert.partialDeepStrictEqual(rows, {
    "class/.git": { verdict: "skipped" },
    "class/notes.txt": { verdict: "skipped", language: null },
    "class/crash.c": { verdict: "crash", line: 6, passed: total - 1, total, not_judged: 0 },
    "class/endless.c": { verdict: "time_limit", passed: 0, not_judged: total - 1 },
    "class/right.c": { verdict: "pass", language: "c", passed: total },
    "class/week.zip/김철수/a.c": { verdict: "wrong_answer", mistake: "odd-n-loses" },
    "class/week.zip/../../b.c": { verdict: "compile_error", line: 2, passed: 0, total },
  });
  assert.equal(Object.keys(rows).length, 7);
});

test("the table groups those that fail alike, and CSV is for Korean Excel", () => {
  const files = { "=1+1.c": BROKEN, "김.c": BROKEN };
  const table = mark(files, Object.keys(files)).stdout;
  assert.match(
    table,
    /\nCompile error \(2\)\n {2}=1\+1\.c {2}C +Compile error +0 \/ \d+ +2\n {2}김\.c {4}C /,
  );
  const csv = mark(files, [...Object.keys(files), "--csv"], { LC_ALL: "ko_KR.UTF-8" }).stdout;
  assert.match(csv, /^\ufeff"파일","언어",.*\r\n"'=1\+1\.c","C","컴파일 에러","0",/);
});

test("it exits as check does, and takes rules of one's own", () => {
  assert.equal(mark({ "a.c": RIGHT, "b.txt": "" }, ["."]).status, 0);
  const withoutTools = mark({ "a.c": RIGHT }, ["a.c", "--json"], { PATH: "/nowhere" });
  assert.equal(withoutTools.status, 3);
  assert.match(rowsOf(withoutTools.stdout)["a.c"].message, /no program “gcc”/);
  for (const args of [["b.txt"], ["missing.c"], [], ["b.txt", "--json", "--csv"]])
    assert.equal(mark({ "b.txt": "" }, args).status, 2, args.join(" "));

  const cwd = folderOf({ "a.c": towersInC('puts(n % 3 == 1 ? "CY" : "SK"); return 0;') });
  succeed(NIMBELL, ["mark", "stone-game", "a.c", "--moves", "1,2", "--misere"], { cwd });
});

test("a zip that is damaged or lies gets no verdict, and too large a class is refused", async () => {
  const { status, stdout } = mark(
    {
      "cut.zip": (await zipOf({ "a.c": RIGHT })).subarray(0, 60),
      "empty.zip": "",
      "lying.zip": await zipThatClaims(40, "a.c", RIGHT),
      "nested.zip": await zipOf({ "inner.zip": await zipWithWrongChecksum("a.c", RIGHT) }),
    },
    [".", "--json"],
  );
  assert.equal(status, 3);
  assert.deepEqual(
    JSON.parse(stdout).map(({ file, verdict }) => `${file} ${verdict}`),
    ["cut.zip", "empty.zip", "lying.zip/a.c", "nested.zip/inner.zip/a.c"].map(
      (file) => `./${file} inconclusive`,
    ),
  );

  const many = Object.fromEntries(Array.from({ length: 5001 }, (_, at) => [`s${at}s.c`, ""]));
  const refused = mark({ "all.zip": await zipOf(many) }, ["all.zip", "--json"]);
  assert.deepEqual([refused.status, JSON.parse(refused.stdout).error.code], [2, "too_many_files"]);
});

test("a course site's zip of zips is marked by student and problem, and nobody spoils it", async () => {
  const git = Object.fromEntries(Array.from({ length: 6000 }, (_, at) => [`.git/${at}.py`, ""]));
  const cwd = folderOf({
    "all.zip": await zipOf({
      "Kim_11_assignsubmission_file_/hw.zip": await zipOf({
        ...git,
        "9657.py.txt": STONES_WITHOUT_4,
        "Misère Nim.ipynb": notebookOf("!pip list\n", MISERE),
      }),
      "Lee_12_assignsubmission_file_/hw.zip": await zipThatClaims(120e6, ".vs/cache", ""),
      "Na_13_assignsubmission_file_/main.py": STONES,
    }),
    "late/\u1100\u1175\u11b7/9657.ipynb": notebookOf(STONES, STONES),
    "late/Kim/9657.py": STONES,
    "late/week.zip": await zipFromWindows({ "HHCCHH/9657.py": STONES_WITHOUT_4 }),
  });
  const marked = (...args: string[]) =>
    run(NIMBELL, ["mark", "9657,11694", "all.zip", ...args], { cwd });
  const { status, stdout, stderr } = marked("late", "--csv");
  assert.equal(status, 1);
  assert.deepEqual(stdout.match(/^"[^"]+",("[^"]*",){4}/gm), [
    '"Kim","Passed","Passed","2","second hand-in",',
    '"Lee","Not handed in","Not handed in","0","nothing to mark",',
    '"Na","Unclear","Unclear","0","",',
    '"김","No verdict","Not handed in","0","",',
    '"홍창호","Wrong answer","Not handed in","0","",',
  ]);
  assert.match(stderr, /Na_13_assignsubmission_file_\/main\.py: Its path does not say/);
  assert.match(
    marked().stdout,
    /\n {2}Kim +Wrong answer +Passed +1 of 2\n.*Stone game 3 · 1 student: .*passed over \(2\): \.git, \.vs\n$/s,
  );
});

test("a file for another problem is not judged, and a student with none is no pass", () => {
  const marked = (files: Record<string, string>) =>
    run(NIMBELL, ["mark", "9657", ".", "--json"], { cwd: folderOf(files) });
  const kim = { "kim/9657.py": STONES, "kim/11694.py": MISERE };
  const { status, stdout } = marked(kim);
  assert.equal(status, 0);
  assert.partialDeepStrictEqual(JSON.parse(stdout), [
    { student: "kim", problem: "stone-game-3", verdict: "pass" },
    { student: "kim", problem: null, verdict: "skipped" },
  ]);
  assert.equal(marked({ ...kim, "lee/report.hwp": "" }).status, 3);
});

test("a table of the public tests passes a check and no mark, whose seed can be given again", () => {
  const cwd = scratchFolder();
  succeed(NIMBELL, ["tests", "9657", "--out", cwd]);
  const cases = globSync(`${cwd}/*.in`).map((path) => {
    const [input, answer] = [path, path.replace(/in$/, "out")].map((each) =>
      readFileSync(each, "utf8").trim(),
    );
    return `if (n == ${input}) return puts("${answer}") < 0;`;
  });
  writeFileSync(`${cwd}/a.c`, towersInC(`${cases.join("\n")}\nreturn puts("SK") < 0;`));
  succeed(NIMBELL, ["check", "9657", "a.c"], { cwd });
  const marked = (...args: string[]) =>
    run(NIMBELL, ["mark", "9657", "a.c", "--json", ...args], { cwd });
  const { stdout, stderr } = marked();
  const [{ verdict, seed, input, passed, total }] = JSON.parse(stdout);
  assert.equal(verdict, "wrong_answer");
  assert.match(stderr, new RegExp(`--seed ${seed} `));
  assert.partialDeepStrictEqual(JSON.parse(marked("--seed", `${seed}`).stdout), [
    { input, passed, total },
  ]);
});

test("a class that shares one compiled header gets the verdicts that each would get alone", () => {
  const right =
    '#include <bits/stdc++.h>\nint main() { int n; std::cin >> n; puts(n % 4 == 3 ? "2" : "1"); }';
  const kinds = {
    pass: right,
    crash: right.replace("puts", "std::vector<int> few(2); few[n] = n; puts"),
    compile_error: right.replace("std::cin", "cin"),
  };
  const files = {
    // Equal programs of one name are checked once.
    ...Object.fromEntries([1, 2, 3, 4].map((at) => [`s${at}/main.cpp`, right])),
    "macro/main.cpp": `#define _GLIBCXX_ASSERTIONS\n#include <bits/stdc++.h>\n${right}`,
    ...Object.fromEntries(
      Object.entries(kinds).map(([name, source]) => [`${name}/main.cpp`, source]),
    ),
  };
  const rows = JSON.parse(
    mark(files, [".", "--json"], { PATH: process.env.NIMBELL_HOST_PATH }).stdout,
  );
  assert.equal(rows.length, 8);
  for (const { student, verdict, line } of rows) {
    const fails = student === "crash" || student === "compile_error";
    assert.deepEqual([verdict, line], fails ? [student, 2] : ["pass", null], student);
  }
});

test("Python finds its installed packages and exit(), though it starts without site", () => {
  const cwd = folderOf({
    "a.py": "import of_my_own\nprint(of_my_own.answer(int(input())))\nexit()\n",
  });
  succeed("python3", ["-m", "venv", "--without-pip", ".venv"], { cwd });
  const [packages] = globSync(`${cwd}/.venv/lib/*/site-packages`);
  writeFileSync(`${packages}/of_my_own.py`, "answer = lambda n: 2 if n % 4 == 3 else 1\n");
  const env = { PATH: `${cwd}/.venv/bin` };
  succeed(NIMBELL, ["mark", "stone-towers", "a.py"], { cwd, env });
});

test("Ctrl-C keeps what is done", async () => {
  const TMPDIR = scratchFolder();
  const waits = towersInC("for (;;) deep(0);");
  const cwd = folderOf({ "a.c": BROKEN, "b.c": waits, "c.c": RIGHT });
  const child = spawn(NIMBELL, ["mark", "stone-towers", ".", "--json", "--time-limit", "600"], {
    cwd,
    env: { ...process.env, TMPDIR },
  });
  const output = child.stdout.toArray();
  await eventually(() => assert.notDeepEqual(processesFrom(TMPDIR), []));
  child.kill("SIGINT");
  assert.deepEqual(await once(child, "exit"), [null, "SIGINT"]);
  const verdicts = JSON.parse(Buffer.concat(await output).toString()).map(({ verdict }) => verdict);
  assert.deepEqual(verdicts, ["compile_error", "inconclusive", "inconclusive"]);
});

// With a limit, the whole suite runs however slow the machine is.
for (const problem of ["halli-galli", "fimber", "stone-towers"]) {
  test(`the model solutions of ${problem} pass in every language`, () => {
    const models = globSync(`core/games/*/models/${problem}.*`);
    const { stdout } = run(NIMBELL, ["mark", problem, ...models, "--json", "--time-limit", "120"]);
    const rows = JSON.parse(stdout).map(({ language, verdict, caveats, before_submit }) =>
      [language, verdict, ...caveats, ...before_submit].join(" "),
    );
    assert.deepEqual(rows.sort(), [
      "c pass",
      "cpp pass",
      "java pass",
      "javascript pass",
      "python pass",
    ]);
  });
}
