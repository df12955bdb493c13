// The translator and the overrides, against the whole of the library that they are for.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readClassFile } from "../../shell/languages/java/jvm/class-files/class-file.ts";
import { instruction } from "../../shell/languages/java/jvm/class-files/instructions.ts";
import { assembled, loads, op } from "../../shell/languages/java/jvm/linking/assembler.ts";
import { bareFile, classNamed, define } from "../../shell/languages/java/jvm/linking/loader.ts";
import { overridden } from "../../shell/languages/java/jvm/overrides/list.ts";
import { spansOf } from "../../shell/languages/java/jvm/translation/control-flow.ts";
import { ARCHIVES } from "./machines.ts";

test("each override is of a method that this version of the library has", () => {
  const strays = [...overridden.keys()].filter((key) => {
    const [className, name] = key.split(".");
    const keys = [...classNamed(className).methods.keys()];
    return !keys.some((each) => each === name || each.startsWith(`${name}(`));
  });
  assert.deepEqual(strays, []);
});

test("every jump and handler in the library and in javac lies within its span, and spans nest", () => {
  let methods = 0;
  for (const [name, contents] of [...ARCHIVES.library, ...ARCHIVES.compiler]) {
    for (const body of readClassFile(contents).methods.flatMap(
      ({ readBody }) => readBody?.() ?? [],
    )) {
      const spans = spansOf(body);
      const has = (kind: string, edge: "start" | "end", at: number, pc: number) =>
        spans.some(
          (span) => span.kind === kind && span[edge] === at && span.start <= pc && pc < span.end,
        );
      for (const { pc, targets } of body.instructions) {
        for (const to of targets)
          assert.ok(to <= pc ? has("loop", "start", to, pc) : has("block", "end", to, pc), name);
      }
      for (const { start, target } of body.handlers)
        assert.ok(start >= target || has("try", "end", target, start), name);
      for (const [index, outer] of spans.entries())
        assert.ok(
          spans.slice(index).every(({ start, end }) => start >= outer.end || end <= outer.end),
          name,
        );
      methods++;
    }
  }
  assert.ok(methods > 30_000, `${methods}`);
});

test("the instructions that javac does not write run too, or are unsupported", () => {
  const methods = [
    assembled("swapped", "(II)I", [...loads(["I", "I"]), op("nop"), op("swap"), op("isub")]),
    assembled("old", "()V", [instruction("jsr", { targets: [1] })]),
  ];
  const [swapped, old] = define(bareFile("Odd", { methods }), true).methods.values();
  assert.equal(swapped.run(1, 10), 9);
  assert.throws(() => old.run(), /jsr and ret/);
});
