// Problems that are folders, in the command.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { unzipped, zipFromWindows, zipOf, zipThatClaims } from "../support/class.ts";
import { folderOf, NIMBELL, run, scratchFolder } from "../support/command.ts";
import {
  EQUAL_HALVES,
  filesIn,
  HALVES,
  JURY_LANGUAGES,
  LAST_PILE,
  QUEUE_SLIP,
  SUM,
  SUM_PAIRS,
} from "../support/problems.ts";

const CACHE = scratchFolder();

const programs = folderOf({
  "halves.c": HALVES,
  "equal.c": EQUAL_HALVES,
  "queue.py": QUEUE_SLIP,
  "last.py": LAST_PILE,
  "sum.py": SUM,
  "hoard.c":
    "#include <unistd.h>\nvolatile char all[30 << 20];\nint main() { for (int i = 0; i < sizeof all; i += 999) all[i] = 1; usleep(200000); }",
  "zero.py": "print(0)\n",
});

function nimbell(args: string[], env = {}, cwd = ".") {
  return run(NIMBELL, args, { cwd, env: { XDG_CACHE_HOME: CACHE, ...env } });
}

function check(problem: string, program: string, env = {}, cwd = ".") {
  const { stdout, status } = nimbell(
    ["check", problem, join(programs, program), "--json"],
    env,
    cwd,
  );
  const result = JSON.parse(stdout);
  const words = [result.diagnosis, result.caveats, result.error?.message].flat().join("\n");
  return { ...result, status, words };
}

for (const language of JURY_LANGUAGES) {
  test(`a problem's four programs may be in ${language}`, () => {
    const { verdict, input, words } = check(`tests/problems/${language}`, "equal.c");
    assert.deepEqual([verdict, input], ["wrong_answer", "3\n"], words);
    assert.match(words, /rejects this one\. Not a split\./);
  });
}

test("a checker lets another right answer pass, and builds are kept for the next command", () => {
  const kept = () => readdirSync(join(CACHE, "nimbell/programs")).sort();
  const before = kept();
  const { status, message } = check("tests/problems/cpp", "halves.c");
  assert.equal(status, 0, message);
  assert.match(message, /\d+ of them came from its generator/);
  assert.equal(before.length, 8);
  assert.deepEqual(kept(), before);
});

test("the examples catch a slip, shrink it, and take any winning move", () => {
  assert.match(check("examples/card-queue", "queue.py").input, /^4\n60 \d \d \d\n$/);
  assert.equal(check("examples/winning-move", "last.py").verdict, "pass");
  assert.match(check("examples/winning-move", "zero.py").words, /two numbers are due/);
  assert.equal(check("examples/five-fruit", "zero.py").input, "1\n5\n");
});

test("a zip from Korean Windows is the same as its folder", async () => {
  const saved = Object.entries(SUM_PAIRS).map(([name, text]) => [
    `KKCCSS/${name}`,
    `\ufeff${text.replace("\n", "\r\n")}`,
  ]);
  const folder = folderOf({ "sum.zip": await zipFromWindows(Object.fromEntries(saved)) });
  assert.equal(check(join(folder, "sum.zip"), "sum.py").verdict, "pass");
  assert.equal(check(join(folder, "sum.zip"), "zero.py").input, "1 2\n");
});

test("a problem of one number gets its first sizes, as far as they are valid", () => {
  const { sizes } = check("tests/problems/c", "equal.c");
  assert.deepEqual(
    sizes.slice(0, 2).map(({ input, right }) => [input, right]),
    [
      ["2", true],
      ["3", false],
    ],
  );
});

test("a built-in problem wins a tie, and a path gets past it", () => {
  const cwd = folderOf({ "9657/1.in": "1 2", "9657/1.out": "3" });
  assert.equal(check("9657", "sum.py", {}, cwd).verdict, "wrong_answer");
  assert.equal(check("./9657", "sum.py", {}, cwd).verdict, "pass");
  assert.equal(check("./9658", "sum.py", {}, cwd).error.code, "unreadable");
});

test("YAML is read as people write it, and an error names its line", () => {
  const kattis = (yaml: string) =>
    folderOf({ "problem.yaml": yaml, "data/secret/1.in": "1 2", "data/secret/1.ans": "3.001" });
  const yaml =
    "# é\r\nname: {en: 'Sum'}\r\nlimits:\r\n  time_limit: 3\r\nvalidator_flags: >-\r\n  float_tolerance\r\n  1e-2\r\n";
  const { verdict, limits } = check(kattis(yaml), "sum.py");
  assert.equal(verdict, "pass");
  assert.match(limits[0], /judge’s is 3.00 s/);
  assert.match(
    check(kattis("a: 1\nb: [\n"), "sum.py").words,
    /problem.yaml is not valid YAML.*line 3/,
  );
  assert.equal(check(kattis("a: &a [*a]"), "sum.py").status, 2);
});

test("testlib.h comes from above the problem, and is asked for where there is none", () => {
  const generator = '#include "testlib.h"\nint main() { puts(TEXT); }';
  const files = {
    "all/sum/generator.cpp": generator,
    "all/sum/correct.py": SUM,
    "all/sum/1.in": "1 2",
    "all/sum/1.out": "3",
  };
  const lacking = check(join(folderOf(files), "all/sum"), "sum.py");
  assert.equal(lacking.status, 3);
  assert.match(lacking.words, /Put a copy of testlib.h in the problem’s folder/);
  const header = { "third_party/testlib/testlib.h": '#include <cstdio>\n#define TEXT "4 5"' };
  assert.equal(check(join(folderOf({ ...files, ...header }), "all/sum"), "sum.py").tests, 2);
});

test("a problem can show no file of the user's, by a program or by a link", () => {
  const secret = join(folderOf({ secret: "7654321 0\n" }), "secret");
  const folder = folderOf({
    ...SUM_PAIRS,
    "correct.py": SUM,
    "generator.py": `print(open("${secret}").read())`,
  });
  symlinkSync(secret, join(folder, "3.in"));
  const out = join(scratchFolder(), "tests");
  const { status, stderr } = nimbell(["tests", folder, "--out", out]);
  assert.equal(status, 3);
  assert.match(stderr, /link to no file of this problem: 3\.in/);
  assert.match(stderr, /generator.py crashed on seed 1: PermissionError/);
  assert.deepEqual(Object.values(filesIn(out)).sort(), Object.values(SUM_PAIRS).sort());
});

test("a checker's own exception is no wrong answer", () => {
  const folder = folderOf({ ...SUM_PAIRS, "checker.py": "int('x')" });
  const { verdict, words } = check(folder, "zero.py");
  assert.equal(verdict, "inconclusive");
  assert.match(words, /checker.py crashed on 1.in: ValueError/);
});

test("a test of 30 MB is run, and a zip that claims too much is refused unread", async () => {
  const large = folderOf({ "1.in": `${"1 ".repeat(15e6)}\n`, "1.out": "15000000\n" });
  assert.equal(check(large, "sum.py").verdict, "pass");
  const zip = join(folderOf({ "p.zip": await zipThatClaims(2 ** 30, "1.in", "1") }), "p.zip");
  assert.match(check(zip, "sum.py").words, /at most 100 MB each: 1\.in/);
});

test("the tests that the command holds do not count as the program's memory", () => {
  const padded = (n: number) => ({
    [`${n}.in`]: `${n}\n${"1 ".repeat(1e7)}\n`,
    [`${n}.out`]: `1 ${n - 1}`,
  });
  const problem = folderOf({ ...padded(2), ...padded(3), "metadata.yaml": "memoryLimitMb: 16" });
  assert.equal(check(problem, "halves.c").verdict, "pass");
  assert.match(check(problem, "hoard.c").message, /ran out of memory/);
});

test("mark takes a folder, and a compile error spoils nothing for the next", () => {
  const group = folderOf({ "a.c": "int main( {", "b.c": HALVES, "c.c": EQUAL_HALVES });
  const marks = JSON.parse(
    nimbell(["mark", "tests/problems/c", group, "--json", "--seed", "1"]).stdout,
  );
  assert.deepEqual(
    marks.map(({ verdict }) => verdict),
    ["compile_error", "pass", "wrong_answer"],
  );
  assert.deepEqual([marks[1].passed, marks[1].total, marks[2].total], [30, 30, 30]);
});

test("tests writes the generated ones with their answers, by the seed", () => {
  const written = (seed: string) => {
    const out = scratchFolder();
    assert.equal(nimbell(["tests", "tests/problems/c", "--out", out, "--seed", seed]).status, 0);
    return filesIn(out);
  };
  const files = written("1");
  assert.deepEqual([files["001-solved.in"], files["001-solved.out"]], ["7921\n", "1 7920\n"]);
  assert.notDeepEqual(written("2"), files);
});

async function collection() {
  const pairs = (folder: string) =>
    Object.entries(SUM_PAIRS).map(([name, text]) => [`${folder}/${name}`, text]);
  return folderOf({
    ...Object.fromEntries(["boj/1158", "boj/9657", "a/1/tests", "b/1"].flatMap(pairs)),
    "boj/1158/metadata.yaml": 'title: "요세푸스"',
    "boj/1158/exam.txt": "private",
    "boj/2/metadata.yaml": "title: Empty",
    "zipped.zip": await zipOf(SUM_PAIRS),
    "lib/testlib.h": "// header",
    LICENSE: "Terms",
  });
}

test("a collection's problems go by number, path or title", async () => {
  const env = { NIMBELL_PROBLEMS: await collection() };
  for (const name of ["1158", "boj/9657", "요세푸스", "a/1", "zipped"])
    assert.equal(check(name, "sum.py", env).verdict, "pass", name);
  assert.equal(check("9657", "sum.py", env).verdict, "wrong_answer");
  assert.match(check("1", "sum.py", env).words, /Several problems.*a\/1, b\/1/);
  assert.match(nimbell(["problems"], env).stdout, /^1158 +요세푸스$/m);
  assert.deepEqual(JSON.parse(nimbell(["problems", "--json"], env).stdout).at(-1), {
    id: "zipped",
    title: "zipped",
  });
});

test("pack writes an index, the licence and only the files that are used", async () => {
  const [from, out] = [await collection(), folderOf({ "0.piece": "earlier", "other.txt": "" })];
  const { status, stderr } = nimbell(["pack", from, "--out", out]);
  assert.equal(status, 0);
  assert.match(stderr, /2 is left out\. No tests were found/);
  const index = JSON.parse(readFileSync(join(out, "collection.json"), "utf8"));
  const joined = (pieces: string[]) =>
    Buffer.concat(pieces.map((piece) => readFileSync(join(out, piece))));
  assert.deepEqual(
    index.problems.map(({ id }) => id),
    ["a/1", "b/1", "1158", "9657", "zipped"],
  );
  assert.deepEqual(Object.keys(await unzipped(joined(index.problems[2].pieces))), [
    ...Object.keys(SUM_PAIRS),
    "metadata.yaml",
  ]);
  assert.equal(joined(index.testlib).toString(), "// header");
  assert.equal(readFileSync(join(out, "LICENSE.txt"), "utf8"), "Terms");
  assert.deepEqual(
    [existsSync(join(out, "0.piece")), existsSync(join(out, "other.txt"))],
    [false, true],
  );
});

test("pack cuts a large problem into pieces that a static host takes", () => {
  const [from, out] = [folderOf({ "big/1.out": "0" }), scratchFolder()];
  writeFileSync(join(from, "big/1.in"), randomBytes(26 * 2 ** 20));
  assert.equal(nimbell(["pack", from, "--out", out]).status, 0);
  const [{ pieces }] = JSON.parse(readFileSync(join(out, "collection.json"), "utf8")).problems;
  assert.equal(pieces.length, 2);
  assert.ok(readFileSync(join(out, pieces[0])).length < 25 * 2 ** 20);
});
