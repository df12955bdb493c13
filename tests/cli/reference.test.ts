// Cases and published sequences that are kept outside the project, in $NIMBELL_REFERENCE.
import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { load } from "../../build/package/nimbell.mjs";
import { buildWithFaults, nimbell, succeed } from "../support/command.ts";

const folder = process.env.NIMBELL_REFERENCE;
const options = { skip: !folder && "NIMBELL_REFERENCE is not set" };
const wasm = await load();

function inputsOf(kind: string): string[] {
  const paths = globSync(`${folder}/cases/${kind}/*.in`);
  assert.notEqual(paths.length, 0);
  return paths;
}

function terms(name: string): number[] {
  return readFileSync(`${folder}/sequences/${name}.txt`, "utf8").trim().split("\n").map(Number);
}

const grundy = (pile: number) => (pile === 0 ? 0 : wasm.solve(`1\n${pile}\n`).xor);

test("every case gives its answer", options, () => {
  for (const path of ["official", "counterexamples", "pasted"].flatMap(inputsOf)) {
    const expected = readFileSync(path.replace(/in$/, "out"), "utf8").trim();
    assert.equal(nimbell(["solve", path]).stdout, `${expected}\n`, path);
    assert.equal(wasm.answer(readFileSync(path)), expected, path);
  }
});

test("every case of the series gives its answer, under the number that names it", options, () => {
  for (const path of inputsOf("series")) {
    const [game] = basename(path).split("-");
    const expected = readFileSync(path.replace(/in$/, "out"), "utf8").trim();
    assert.equal(nimbell(["solve", "--game", game, path]).stdout, `${expected}\n`, path);
    assert.equal(wasm.answer(readFileSync(path), { game }), expected, path);
  }
});

test("every bad case is refused, with its place and its numbers", options, () => {
  for (const path of inputsOf("refused")) {
    const why = readFileSync(path.replace(/in$/, "why"), "utf8");
    const { status, stderr } = nimbell(["solve", path]);
    assert.equal(status, 2, path);
    for (const fact of why.match(/line \d+, column \d+|\d[\d,^]*\d|\d|not a \w+|no numbers/g) ?? [
      why,
    ]) {
      assert.ok(stderr.toLowerCase().includes(fact), `${path}: "${fact}" is not in ${stderr}`);
    }
  }
});

test("Fimber's values match the OEIS", options, () => {
  const values = terms("A014588");
  assert.deepEqual(
    values.map((_, pile) => grundy(pile)),
    values,
  );

  const zeros = terms("A001581");
  const piles = Array.from({ length: Math.max(...zeros) }, (_, index) => index + 1);
  assert.deepEqual(
    piles.filter((pile) => grundy(pile) === 0),
    zeros,
  );

  const firsts = terms("A019307").filter((pile) => pile <= 30_000_000);
  assert.deepEqual(firsts.map(grundy), [...firsts.keys()]);
});

test("each counterexample catches a program with its mistake", options, () => {
  const program = buildWithFaults("halli-galli");
  for (const path of inputsOf("counterexamples").filter((each) => !each.includes("odd-n"))) {
    assert.notEqual(
      succeed(program, [], { input: readFileSync(path), env: { FAULTS: basename(path, ".in") } }),
      nimbell(["solve", path]).stdout,
      path,
    );
  }
});
