// nimbell check and nimbell tests, on real programs.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { eventually } from "../browser/waiting.ts";
import {
  buildWithFaults,
  NIMBELL,
  nimbell,
  processesFrom,
  run,
  scratchFolder,
} from "../support/command.ts";

const folder = scratchFolder();

// Room for a busy machine: these tests are of verdicts, and not of speed.
const UNHURRIED = ["--time-limit", "20"];

function file(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function check(game: string, ...args: string[]) {
  const { status, stdout, stderr } = nimbell(["check", game, "--json", ...args]);
  return { ...JSON.parse(stdout), status, stderr };
}

const PROGRAMS = {
  "halli-galli": buildWithFaults("halli-galli"),
  fimber: buildWithFaults("fimber"),
};

function checkWithFaults(game: string, FAULTS: string) {
  const args = ["check", game, "--json", ...UNHURRIED, "--", PROGRAMS[game]];
  const { status, stdout } = run(NIMBELL, args, { env: { FAULTS } });
  return { ...JSON.parse(stdout), status };
}

const checkTowers = (name: string, text: string, ...args: string[]) =>
  check("stone-towers", file(name, text), ...args);
const towersInC = (body: string) =>
  `#include <stdio.h>\n#include <unistd.h>\nint main(void) { int n; if (scanf("%d", &n) != 1) return 9; ${body} }`;
const RIGHT = 'puts(n % 4 == 3 ? "2" : "1");';

test("every known mistake of Halli Galli is named, with at most 4 cards a side", () => {
  for (const mistake of [
    "round-as-step",
    "bell-before-empty",
    "su-empty-late",
    "own-ground-first",
    "not-flipped",
    "top-first-input",
    "empty-ground-sum",
    "stale-top",
    "half-collected",
    "one-step-short",
    "grounds-counted",
    "own-ground-first+grounds-counted",
  ]) {
    const found = checkWithFaults("halli-galli", mistake);
    assert.partialDeepStrictEqual(found, { status: 1, verdict: "wrong_answer", mistake });
    assert.ok(Number.parseInt(found.input, 10) <= 4, found.input);
    assert.equal(nimbell(["solve", "--strict"], found.input).stdout, `${found.expected}\n`);
    assert.notEqual(found.actual, found.expected);
    assert.partialDeepStrictEqual(JSON.parse(nimbell(["show", "--json", found.link]).stdout), {
      input: found.input,
      step: found.step,
    });
  }
});

test("every known mistake of Fimber and of Stone towers is named", () => {
  for (const mistake of [
    "xor-of-sizes",
    "sum-for-xor",
    "win-lose-only",
    "names-swapped",
    "table-one-short",
    "whole-pile-forbidden",
    "short-move-list",
    "small-mex-array",
  ]) {
    assert.partialDeepStrictEqual(checkWithFaults("fimber", mistake), {
      verdict: "wrong_answer",
      mistake,
    });
  }
  for (const [mistake, loses, input] of [
    ["odd-n-loses", "n % 2 == 1", "1\n"],
    ["n-mod-3", "n % 3 == 0", "6\n"],
    ["n-1-wrong", "n % 4 == 3 || n == 1", "1\n"],
  ]) {
    assert.partialDeepStrictEqual(
      checkTowers("wrong.c", towersInC(`puts(${loses} ? "2" : "1");`), ...UNHURRIED),
      { mistake, input },
    );
  }
});

test("faults beyond the catalogue are caught, and given no name", () => {
  for (const [game, faults] of Object.entries({
    "halli-galli": [
      "do-empty-late",
      "su-takes-own-only",
      "sum-on-own-turn",
      "own-five-only",
      "onto-top",
      "no-draw",
      "one-step-more",
      "steps-capped",
      "short-ground",
      "short-deck",
    ],
    fimber: [
      "no-move-of-one",
      "period-of-ten",
      "value-15-lost",
      "last-pile-skipped",
      "first-pile-skipped",
      "few-piles",
    ],
  })) {
    for (const fault of faults) {
      const { verdict, mistake } = checkWithFaults(game, fault);
      assert.deepEqual(
        [verdict, mistake],
        [fault === "short-deck" ? "crash" : "wrong_answer", null],
        fault,
      );
    }
  }
});

test("right programs pass, as a source and as a command", () => {
  assert.equal(checkWithFaults("fimber", "").verdict, "pass");
  assert.equal(
    check("halli-galli", "tests/programs/halli_galli.cpp", ...UNHURRIED).verdict,
    "pass",
  );
  const onlyStack = towersInC(`volatile char stack[100 << 20]; stack[0] = 0; ${RIGHT}`);
  for (const [name, text, limit] of [
    ["a b;c.c", onlyStack, "0.50"],
    ["right.py", "print(2 if int(open(0).read()) % 4 == 3 else 1, end='  \\n\\n')", "3.50"],
  ]) {
    const found = checkTowers(name, text);
    assert.partialDeepStrictEqual(found, { status: 0, verdict: "pass", line: null }, name);
    assert.ok(found.stderr.includes(`Time limit: ${limit} s`), found.stderr);
  }
  assert.match(checkTowers("wrong.js", "process.exit(3)").stderr, /Time limit: 3.50 s/);
  const { stdout } = nimbell(["check", "17080", ...UNHURRIED, "--", NIMBELL, "solve", "--strict"]);
  assert.match(stdout, /^Passed \d+ tests, .* to N = [\d,]+.*slowest took \d+\.\d\d s\./);
});

test("every ending that the page takes is built, in any letter case", () => {
  const wrongInCpp = '#include <cstdio>\nint main() { std::puts("2"); }';
  const wrongInC = towersInC('int new = 2; printf("%d", new);');
  for (const [name, text] of [
    ["a.c++", wrongInCpp],
    ["a.CC", wrongInCpp],
    ["a.C", wrongInC],
    ["a.PY", "raise SystemExit(3)"],
    ["a.MJS", "await 0; process.exit(3)"],
  ]) {
    const { verdict } = checkTowers(name, text, ...UNHURRIED);
    assert.equal(verdict, text.includes("(3)") ? "crash" : "wrong_answer", name);
  }
});

test("a compile error is shown as it is", () => {
  const { status, stdout } = nimbell([
    "check",
    "fimber",
    file("broken.cpp", "int main() { return nothing; }"),
  ]);
  assert.equal(status, 1);
  assert.match(stdout, /does not compile.*broken\.cpp:1:\d+: error: .*nothing/s);
  assert.partialDeepStrictEqual(checkTowers("broken.py", "def"), { verdict: "compile_error" });
});

test("programs that crash, loop, flood or ignore their input are stopped and reported", () => {
  const crash = checkTowers(
    "crash.c",
    towersInC(`if (n > 1000) *(volatile int*)0 = 1; ${RIGHT}`),
    ...UNHURRIED,
  );
  assert.deepEqual([crash.verdict, crash.input], ["crash", "1001\n"]);
  assert.match(crash.log, /Segmentation/);
  assert.equal(
    checkTowers("loop.c", towersInC("for (;;) {}"), "--time-limit", "0.2").verdict,
    "time_limit",
  );

  const flood = checkTowers("flood.c", towersInC('for (;;) puts("\\033[2J1");'), ...UNHURRIED);
  assert.match(flood.message, /printed too much/);
  assert.ok(flood.actual.length < 1000 && !flood.actual.includes("\x1b"));
  assert.partialDeepStrictEqual(check("halli-galli", ...UNHURRIED, "--", "echo", "do"), {
    verdict: "wrong_answer",
    mistake: null,
  });
});

/** A program that leaves a sleeping child in a session of its own. */
function leaver(then: string): string {
  return towersInC(`if (fork() == 0) { setsid(); sleep(60); return 0; } ${then}`);
}

test("children that a program leaves are stopped and reported", () => {
  const TMPDIR = scratchFolder();
  const args = ["check", "stone-towers", file("leaver.c", leaver(RIGHT)), ...UNHURRIED];
  const { status, stderr } = run(NIMBELL, args, { env: { TMPDIR } });
  assert.deepEqual([status, processesFrom(TMPDIR)], [0, []]);
  assert.match(stderr, /left processes running/);
});

test("Ctrl-C leaves no process and no file behind", async () => {
  const TMPDIR = scratchFolder();
  const source = file("sleeper.c", leaver("sleep(60);"));
  const checker = spawn(NIMBELL, ["check", "stone-towers", source, ...UNHURRIED], {
    env: { ...process.env, TMPDIR },
  });
  const isStray = (id: string) => {
    const [, parent, , session] = readFileSync(`/proc/${id}/stat`, "utf8")
      .split(") ")[1]
      .split(" ");
    return session === id && Number(parent) !== checker.pid;
  };
  await eventually(() => assert.ok(processesFrom(TMPDIR).some(isStray)));
  checker.kill("SIGINT");
  assert.deepEqual(await once(checker, "exit"), [null, "SIGINT"]);
  assert.deepEqual([processesFrom(TMPDIR), readdirSync(TMPDIR)], [[], []]);
});

test("progress is shown on a terminal, and only there", () => {
  const args = ["check", "17080", ...UNHURRIED, "--", NIMBELL, "solve"];
  const onTerminal = run(
    "python3",
    ["-c", "import pty, sys; pty.spawn(sys.argv[1:])", NIMBELL, ...args],
    { input: "" },
  );
  assert.match(onTerminal.stdout, /Testing: \d+ of \d+/);
  assert.doesNotMatch(nimbell(args).stderr, /Testing/);
});

test("bad usage exits with 2", () => {
  for (const [args, cause] of [
    [[], /Give either/],
    [[file("a.rb", "")], /language .* is unknown/],
    [[join(folder, "missing.c")], /No such file/],
    [["--", "no-such-program"], /no program “no-such-program”/],
    [["--time-limit", "nan", "--", "true"], /0.01 to 3600/],
  ] as const) {
    const { status, stderr } = nimbell(["check", "fimber", ...args]);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
});

test("tests writes the suite as NAME.in and NAME.out, and overwrites nothing", () => {
  const out = join(folder, "new", "suite");
  assert.equal(nimbell(["tests", "halli-galli", "--out", out]).status, 0);
  const names = readdirSync(out);
  assert.ok(names.length > 400);
  for (const name of names.filter((each) => each.endsWith(".in"))) {
    const expected = readFileSync(join(out, name.replace(/in$/, "out")), "utf8");
    assert.equal(nimbell(["solve", "--strict", join(out, name)]).stdout, expected, name);
  }

  const mine = join(folder, "mine");
  mkdirSync(mine);
  writeFileSync(join(mine, names.at(-1)), "mine");
  assert.equal(nimbell(["tests", "halli-galli", "--out", mine]).status, 2);
  assert.deepEqual(
    [readdirSync(mine).length, readFileSync(join(mine, names.at(-1)), "utf8")],
    [1, "mine"],
  );
});

test("bits/stdc++.h is compiled once, and a program means the same with it and without", () => {
  const cache = scratchFolder();
  const body = "int main() { int n; std::cin >> n; std::cout << (n % 4 == 3 ? 2 : 1); }";
  const verdictOf = (source: string, XDG_CACHE_HOME = cache) => {
    const args = ["check", "stone-towers", "--json", ...UNHURRIED, file("bits.cpp", source)];
    const env = { XDG_CACHE_HOME, PATH: process.env.NIMBELL_HOST_PATH };
    return JSON.parse(run(NIMBELL, args, { env }).stdout).verdict;
  };
  const kept = () => readdirSync(join(cache, "nimbell/headers"));

  assert.equal(verdictOf(`#include <bits/stdc++.h>\n${body}`), "pass");
  const [compiled] = kept();
  const { mtimeMs } = statSync(join(cache, "nimbell/headers", compiled));
  // It was compiled without this macro, which turns the assertion off.
  const unchecked = body.replace("int n;", "int n; assert(false);");
  assert.equal(verdictOf(`#define NDEBUG\n#include <bits/stdc++.h>\n${unchecked}`), "pass");
  assert.deepEqual(kept(), [compiled]);
  assert.equal(statSync(join(cache, "nimbell/headers", compiled)).mtimeMs, mtimeMs);
  assert.equal(verdictOf(`#include <bits/stdc++.h>\n${body}`, file("no-folder", "")), "pass");
});
