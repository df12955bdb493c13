import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { NIMBELL, nimbell, run, scratchFolder } from "../support/command.ts";
import { deal } from "../support/inputs.ts";

const folder = scratchFolder();

test("solve prints the judge's word alone, from standard input or a file", () => {
  const file = join(folder, "input.txt");
  writeFileSync(file, Buffer.from("\ufeff2\r\n4 9\r\n", "utf16le"));
  for (const { status, stdout, stderr } of [
    nimbell(["solve"], "2\n4 9\n"),
    nimbell(["solve", file]),
  ]) {
    assert.deepEqual([status, stdout, stderr], [0, "koosaga\n", ""]);
  }
});

test("warnings go to standard error", () => {
  const { status, stdout, stderr } = nimbell(["solve"], "5000003");
  assert.deepEqual([status, stdout], [0, "2\n"]);
  assert.match(stderr, /^warning: Line 1, column 1: .*5,000,000/);
});

test("--game takes an id or a problem number", () => {
  for (const game of ["fimber", "16877"]) {
    assert.equal(nimbell(["solve", "--game", game], "2 4\n9").stdout, "koosaga\n");
  }
});

test("--json gives the result or the error", () => {
  const solved = JSON.parse(nimbell(["solve", "--json", "--moves", "1,3,4"], "1\n9\n").stdout);
  assert.deepEqual(
    [solved.answer, solved.xor, solved.period, solved.move],
    ["cubelover", 0, 7, null],
  );

  const { status, stdout } = nimbell(["solve", "--json"], "1 3\n1 7\n");
  const error = { code: "too_large", line: 2, column: 3, message: "A card is 1 to 5; found 7." };
  assert.deepEqual([status, JSON.parse(stdout)], [2, { error }]);
});

test("--explain prints the answer, the reason and the working", () => {
  assert.equal(
    nimbell(["solve", "--explain"], "2\n3 9\n").stdout,
    `koosaga
The values XOR to 6, not 0, so the first player wins. Take 2 from pile 2.
011  pile 1 has 3 stones and value 3
101  pile 2 has 9 stones and value 5
110  the XOR is 6
Taking 2 from pile 2 leaves 7, whose value 3 brings the XOR to 0.
There is 1 winning move.
`,
  );
});

test("bad input and bad usage exit with 2, and print only to standard error", () => {
  for (const [args, cause] of [
    [["solve", "--strict"], /line feed/],
    [["solve", "--game", "chess"], /no game “chess”/],
    [["solve", "--moves", "any"], /no choice of moves/],
    [["solve", join(folder, "missing")], /No such file/],
    [["solve", folder], /directory/],
    [["solve", "--fast"], /--fast/],
    [["trace"], /Only Halli Galli/],
    [["trace", "--from", "-1"], /whole number/],
    [[], /--help/],
  ] as const) {
    const { status, stdout, stderr } = nimbell([...args], "7");
    assert.deepEqual([status, stdout], [2, ""], args.join(" "));
    assert.match(stderr, cause);
  }
});

test("endless input is refused instead of read for ever", () => {
  assert.match(nimbell(["solve", "/dev/zero"]).stderr, /16 MiB/);
});

test("--help and --version", () => {
  assert.match(nimbell(["--help"]).stdout, /solve.*trace/s);
  assert.match(nimbell(["--version"]).stdout, /^nimbell \d+\.\d+\.\d+\n$/);
});

test("the locale chooses the language", () => {
  const korean = (args: string[]) =>
    run(NIMBELL, args, { input: "0", env: { LC_ALL: "ko_KR.UTF-8" } });
  assert.equal(
    korean(["solve"]).stderr,
    "오류: 1번째 줄 1번째 칸: 돌은 1개 이상이어야 하는데 0입니다.\n",
  );
  assert.match(korean(["--help"]).stdout, /정답/);
});

test("trace prints the steps asked for", () => {
  assert.equal(
    nimbell(["trace", "--from", "2", "--to", "3"], "3 4\n1 1\n2 1\n5 3\n").stdout,
    "step\tplayer\tcard\tbell\tdo_deck\tsu_deck\n2\tsu\t3\t-\t3\t2\n3\tdo\t2\tsu\t2\t4\n",
  );
});

test("trace ends quietly when its reader leaves, but not when the disk is full", () => {
  const input = deal(1000, 2_500_000);
  const piped = run("bash", ["-o", "pipefail", "-c", '"$0" trace | head -n 2', NIMBELL], { input });
  assert.deepEqual([piped.status, piped.stdout.split("\n").length, piped.stderr], [0, 3, ""]);

  const full = run("bash", ["-c", '"$0" trace >/dev/full', NIMBELL], { input });
  assert.equal(full.status, 2);
});
