// The model solutions of the problems that are not featured. mark.test.ts has the others.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { nimbell, scratchFolder, succeed } from "../support/command.ts";

const FOLDER = "core/games/heaps/models";
const problems = JSON.parse(nimbell(["problems", "--json"]).stdout)
  .map(({ id }) => id)
  .filter((id) => !["halli-galli", "fimber", "stone-towers"].includes(id));

for (const problem of problems) {
  test(`the model solutions of ${problem} are right`, () => {
    const model = (ending: string) => `${FOLDER}/${problem}.${ending}`;
    const { stdout } = nimbell(["mark", problem, model("cpp"), model("py"), "--json"]);
    assert.deepEqual(
      JSON.parse(stdout).map(({ verdict }) => verdict),
      ["pass", "pass"],
    );

    // A JVM is slow to start, so it gets every eleventh test, from the largest down.
    const folder = scratchFolder();
    nimbell(["tests", problem, "--out", folder]);
    const inputs = readdirSync(folder).filter((name) => name.endsWith(".in"));
    succeed("javac", ["-encoding", "UTF-8", "-d", folder, model("java")]);
    for (const name of inputs.reverse().filter((_, index) => index % 11 === 0)) {
      const [input, answer] = [name, name.replace(/in$/, "out")].map((file) =>
        readFileSync(join(folder, file), "utf8"),
      );
      assert.equal(succeed("java", ["-cp", folder, "Main"], { input }), answer, name);
    }
  });
}
