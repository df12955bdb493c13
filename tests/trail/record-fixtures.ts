// Writes tests/fixtures/recordings/ from the real recorders. Run it with node after ./dev build.
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { verdictOf, verdictOn, write } from "../browser/my-code.ts";
import { BLANK, visit } from "../browser/visitor.ts";
import { keepRecordings, takeRecordings } from "./checking.ts";
import { type Edit, edited, PROGRAMS, requestFor } from "./styles.ts";

const DEAL = "3 9\n2 1\n1 3\n3 5\n";

const RIGHT = Object.keys(PROGRAMS).filter((name) => name.startsWith("halli-galli"));

const WRONG: [name: string, Edit][] = [
  ["own-only", ["halli-galli-ring.c", 41, "move(1, 1);"]],
  ["upside-down", ["halli-galli-globals.cpp", 17, "doDeck.push_back(a);"]],
  ["never-rings", ["halli-galli-static.java", 17, "} else if (a + b == 5 && a > 9) {"]],
  ["short-moves", ["fimber-sets.py", 4, "moves = [1, 3]"]],
  ["whole-pile", ["fimber-mask.java", 7, "if (take >= size) break;"]],
  ["sum", ["fimber-sets.py", 19, "total += values[pile]"]],
  ["odd-loses", ["stone-towers-table.cpp", 12, "wins[i] = !wins[i - 1];"]],
];

test("the fixtures are recorded", async (t) => {
  const user = await visit(t, BLANK);
  await user.page.evaluate(keepRecordings);
  for (const [file, problem, source, given] of [
    ...RIGHT.map((name) => [`right-${name}`, "halli-galli", PROGRAMS[name], DEAL]),
    ...WRONG.map(([name, edit]) => [`wrong-${name}`, requestFor(edit[0]).game, edited(edit)]),
  ]) {
    await user.choose(problem);
    await write(user, source);
    await (given ? verdictOn(user, given) : verdictOf(user));
    const input = `${await user.text("#check-result .input")}\n`;
    // The run on that input, and then those on the game's telling inputs.
    const runs = (await takeRecordings(user.page)).flatMap(({ output, log }) => [
      output.trimEnd(),
      log,
    ]);
    writeFileSync(`tests/fixtures/recordings/${file}.txt`, [input, ...runs].join("\n===\n"));
  }
});
