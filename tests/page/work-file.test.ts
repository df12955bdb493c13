// The reader and the writer of the file of saved work.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readWork, type Work, writeWork } from "../../shell/page/work/file.ts";

const FIXTURE = readFileSync("tests/fixtures/work.json", "utf8");
const WORK = readWork(FIXTURE) as Work;

test("what is written is ASCII, and reads back the same", () => {
  assert.equal(WORK.code.present[0].source, "print(1)  # 핌버");
  const { text, leftOut } = writeWork(WORK);
  assert.match(text, /^[\n -~]+$/);
  assert.deepEqual([readWork(text), leftOut], [WORK, 0]);
});

test("a file that would pass the limit leaves out its longest inputs", () => {
  const long = { ...WORK.inputs.earlier[0], text: "1".repeat(5000) };
  const inputs = { ...WORK.inputs, earlier: [long, ...WORK.inputs.earlier] };
  const { text, leftOut } = writeWork({ ...WORK, inputs }, 4000);
  assert.deepEqual([readWork(text), leftOut], [WORK, 1]);
});

test("a file that is cut anywhere, or holds a wrong value, is refused whole", () => {
  for (let end = FIXTURE.indexOf(","); end < FIXTURE.lastIndexOf("}"); end++)
    assert.equal(readWork(FIXTURE.slice(0, end)), "work_damaged");
  for (const change of [
    { version: "1" },
    { inputs: null },
    { code: { present: [{ source: 1, language: "c", game: "fimber", time: 1 }], earlier: [] } },
    { code: { present: [], earlier: [{ ...WORK.code.earlier[0], time: 1e300 }] } },
    { progress: [] },
    { progress: { "passed.fimber": 1 } },
    { progress: { "game.fimber": WORK.inputs.present[0] } },
  ])
    assert.equal(readWork(JSON.stringify({ ...JSON.parse(FIXTURE), ...change })), "work_damaged");
});

test("other files are told from those of a later release", () => {
  for (const text of ["", "null", "7", "[]", "3 4\n1 1", '{"version": 1}'])
    assert.equal(readWork(text), "work_foreign");
  assert.equal(readWork('{"format": "nimbell-work", "version": 2}'), "work_newer");
});
