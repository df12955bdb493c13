// The heap problems and rules of one's own, in the command and the package.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "../../build/package/nimbell.mjs";
import { nimbell, scratchFolder } from "../support/command.ts";
import { STONE_GAME_6_IN_C } from "../support/series.ts";

const wasm = await load();
const folder = scratchFolder();

test("both list the fifteen problems, and solve each alike", () => {
  const problems = wasm.problems();
  assert.deepEqual(JSON.parse(nimbell(["problems", "--json"]).stdout), problems);
  const lines = nimbell(["problems"]).stdout.trimEnd().split("\n");
  assert.deepEqual(
    lines.map((line) => line.split(/ +/, 2)),
    problems.map(({ id, number }) => [id, String(number)]),
  );
  assert.equal(lines.length, 15);
  for (const { id, number } of problems) {
    const input = wasm.generate(id, { size: 40 });
    const { stdout } = nimbell(["solve", "--json", "--explain", "--game", String(number)], input);
    assert.deepEqual(JSON.parse(stdout), wasm.solve(input, { game: id, explain: true }));
  }
});

test("--moves and --misere change the rules, and a link keeps them", () => {
  const rules = ["--game", "stone-game", "--moves", "powers:2", "--misere"];
  assert.equal(nimbell(["solve", ...rules], "1000000000000000000").stdout, "CY\n");
  const link = nimbell(["link", ...rules], "10").stdout.trim();
  assert.equal(link, wasm.link("10", { game: 9655, moves: "powers:2", misere: true }));
  assert.partialDeepStrictEqual(wasm.show(link), { moves: "powers:2", misere: true });
  assert.partialDeepStrictEqual(wasm.solve(link), { answer: "CY", period: 3, move: null });

  for (const [args, input, cause] of [
    [["solve", "--misere"], "3 400 500 600", /No sound shortcut/],
    [["solve", "--misere"], "7", /Stone towers has no choice/],
    [["tests", "polygon", "--moves", "any", "--out", folder], "", /no choice/],
  ]) {
    const { status, stderr } = nimbell(args, input);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
});

test("tests are written for one's own rules", () => {
  const out = join(folder, "tests");
  assert.equal(nimbell(["tests", "nim", "--moves", "2,3", "--misere", "--out", out]).status, 0);
  const inputs = readdirSync(out).filter((name) => name.endsWith(".in"));
  assert.ok(inputs.length > 50);
  for (const name of inputs) {
    const answer = wasm.answer(readFileSync(join(out, name)), {
      game: "nim",
      moves: [2, 3],
      misere: true,
    });
    assert.equal(readFileSync(join(out, name.replace(/in$/, "out")), "utf8"), `${answer}\n`);
  }
});

test("real programs are checked, with the mistakes that only running them shows", () => {
  const verdictOn = (source: string, ...args: string[]) => {
    const path = join(folder, "main.c");
    writeFileSync(path, source);
    const found = JSON.parse(nimbell(["check", ...args, path, "--json"]).stdout);
    return `${found.verdict} ${found.line} ${found.diagnosis.join(" ")}`;
  };
  assert.match(verdictOn(STONE_GAME_6_IN_C, "9660"), /^pass/);
  assert.match(verdictOn(STONE_GAME_6_IN_C, "stone-game-5", "--moves", "1,3,4"), /^pass/);
  assert.match(verdictOn(STONE_GAME_6_IN_C, "9660", "--misere"), /^wrong_answer/);
  const inAnInt = STONE_GAME_6_IN_C.replace("long long", "int").replace("%lld", "%d");
  assert.match(verdictOn(inAnInt, "9660"), /^wrong_answer .*needs 64 bits/);

  const byTable = (room: string) => `#include <stdio.h>
#include <stdlib.h>
int main(void) {
  long long n;
  scanf("%lld", &n);
  char *wins = calloc(${room}, 1);
  wins[1] = wins[3] = wins[4] = 1;
  for (long long i = 5; i <= n; i++) wins[i] = !(wins[i - 1] && wins[i - 3] && wins[i - 4]);
  puts(wins[n] ? "SK" : "CY");
}`;
  assert.match(verdictOn(byTable("n + 5"), "stone-game-6"), /^(time_limit|crash)/);
  // Too short for its base cases, which it survives: the checked build has the line.
  const path = join(folder, "short.c");
  writeFileSync(path, byTable("n + 1"));
  assert.match(nimbell(["check", "stone-game-3", path, "--json"]).stdout, /Line 7: /);
});
