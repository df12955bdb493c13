// Each program must print, throw and end in the page's JVM exactly as in a real one.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { MNEMONICS } from "../../shell/languages/java/jvm/class-files/opcodes.ts";
import {
  compiled,
  compileReally,
  mnemonicsReally,
  realClassFile,
  runHere,
  runReally,
} from "./machines.ts";

const repeated = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join("\n");

/** It has more locals, constants and code than the short instructions can reach. */
const VAST = `class Vast { public static void main(String[] arguments) {
  ${repeated(300, (index) => `long v${index} = "text ${index}".hashCode();`)}
  int far = 0; float f = 1; double d = 2; Object o = null;
  while (far < 3000) {
    ${repeated(2200, (index) => `v${index % 300} += v${(index * 7 + 1) % 300} ^ far;`)}
    far += 1000;
  }
  System.out.println(v0 + v299 + " " + f + d + o);
} }`;

const TEXT = "12 -3000000000 끝\r\n2.5 word\n\n123456789012345678901234567890";

const INPUTS: Record<string, string[]> = {
  Arithmetic: ["1", "2", "3"],
  Containers: [""],
  Depths: [""],
  Failures: [""],
  Language: ["", ""],
  Texts: [..."abcdefghij"].map((way) => way + TEXT),
  Vast: [""],
};

const sourceOf = (name: string) =>
  name === "Vast" ? VAST : readFileSync(`tests/java/programs/${name}.java`, "utf8");

const sources = Object.keys(INPUTS).map(sourceOf);
compileReally(sources);
const programs = sources.map(compiled);

/** The page's stacks have only the program's own calls. */
const withoutLibrary = (log: string) =>
  log.replace(/^\s+(at java\.base\/|\.\.\. \d+ more).*\n/gm, "");

test("javac writes the very class files that it does on a real JVM", () => {
  for (const [name, contents] of programs.flatMap(({ classes }) => [...classes]))
    assert.ok(realClassFile(name).equals(contents), name);
});

for (const program of programs) {
  test(`${program.main} runs as on a real JVM`, () => {
    const inputs = INPUTS[program.main];
    for (const [index, { output, log, hostLimit, cause }] of runHere(program, inputs).entries()) {
      const { stdout, stderr, status } = runReally(program.main, inputs[index]);
      assert.equal(hostLimit, "none", log);
      assert.equal(output, stdout);
      assert.equal(withoutLibrary(log), withoutLibrary(stderr));
      assert.equal(Number(cause.subject), status);
    }
  });
}

test("the programs have every instruction that javac writes", () => {
  const used = mnemonicsReally(programs.flatMap(({ classes }) => [...classes.keys()]));
  const unused = MNEMONICS.filter((mnemonic) => !used.has(mnemonic));
  assert.deepEqual(unused, ["nop", "swap", "jsr", "ret", "jsr_w"]);
});
