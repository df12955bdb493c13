// Python that works long before it reads starts later tests from a snapshot, and nothing shows it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pretendCores } from "./chromium.ts";
import { browser, DESKTOP, Visitor } from "./visitor.ts";
import { PATIENCE_MS } from "./waiting.ts";

const page = await browser.newPage(DESKTOP);
page.setDefaultTimeout(PATIENCE_MS);
await new Visitor(page).go();
await page.evaluate(pretendCores, 1);

/** The program must print twice its input. */
function check(source: string, count = 6) {
  const files: Record<string, string> = {};
  for (let number = 1; number <= count; number++) {
    // Inputs of several lengths, since a program may ask for that.
    files[`${number + 100}.in`] = `${10 ** (number % 5) + number}\n`;
    files[`${number + 100}.out`] = `${2 * (10 ** (number % 5) + number)}\n`;
  }
  const request = { files, language: "python" as const, source };
  return page.evaluate((each) => window.nimbell.check(each), request);
}

const WORK = "table = [i * i % 7 for i in range(1_500_000)]";
const ANSWER = "print(2 * int(input()))";

const indented = (...lines: string[]) => lines.map((line) => `    ${line}\n`).join("");

/** Each puts the same statements in another place. */
const FORMS: ((lines: string[]) => string)[] = [
  (lines) => lines.join("\n"),
  (lines) => `if __name__ == "__main__":\n${indented(...lines)}`,
  (lines) => `def main():\n${indented(...lines)}main()`,
  (lines) => `import sys\ndef main():\n${indented(...lines)}sys.exit(main())`,
  (lines) => `def solve():\n${indented(...lines)}if __name__ == '__main__':\n    solve()`,
];

test("the work before the first read is done once, and counts in each test's time", async () => {
  // A number that is drawn during that work is the same in every run that shares it.
  const drawing = ["import heapq, os, statistics", "drawn = os.urandom(8).hex()", WORK];
  const printing = `def solve():\n${indented(...drawing, "input()", "return drawn")}print(solve())`;
  for (const source of [
    ...FORMS.map((form) => form([...drawing, "input()", "print(drawn)"])),
    printing,
  ]) {
    const { diagnosis, sizes } = await page.evaluate(
      (each) => window.nimbell.check({ game: 9657, language: "python", source: each }),
      source,
    );
    assert.equal(
      new Set(sizes.slice(1).map(({ actual }) => actual)).size,
      1,
      `${source}\n${diagnosis}`,
    );
  }

  // Only the last test waits after its read, and a snapshot is of at least 50 ms.
  const waiting = ["end = time.time() + 0.5", "while n == 16 and time.time() < end: pass"];
  const both = await check(
    ["import time", WORK, "n = int(input())", ...waiting, "print(2 * n)"].join("\n"),
  );
  assert.equal(both.verdict, "pass");
  assert.ok(both.slowest_ms >= 550, `${both.slowest_ms}`);
});

test("a right program passes, whatever it does around that work", async () => {
  const programs = [
    ["import sys", "read = sys.stdin.readline", WORK, "print(2 * int(read()))"],
    ["import sys", WORK, "print(2 * int(sys.stdin.buffer.read()))"],
    ["import os", "size = os.fstat(0).st_size", WORK, "print(2 * int(os.read(0, size)))"],
    ["import os", "size = os.path.getsize('/dev/stdin')", WORK, "print(2 * int(os.read(0, size)))"],
    ["file = open('/dev/stdin')", WORK, "print(2 * int(file.read()))"],
    ["n = int(input())", WORK, "print(2 * n)"],
    ["import os", "os.mkdir('/kept')", WORK, "os.rmdir('/kept')", ANSWER],
    ["open('/two', 'w').close()", WORK, "open('/two').close()", ANSWER],
    ["import os", "os.chdir('/')", WORK, "assert os.getcwd() == '/'", ANSWER],
    [WORK, "n = int(input())", "table.append(n)", "print(2 * sum(table[1_500_000:]))"],
    [
      "import random",
      "random.seed(1)",
      WORK,
      "assert random.random() == random.Random(1).random()",
      ANSWER,
    ],
    [WORK, ANSWER, "raise SystemExit", "print(0)"],
  ];
  // The first test runs the program whole, and the others in parts.
  for (const [index, lines] of programs.entries()) {
    const source = FORMS[index % FORMS.length](lines);
    assert.equal((await check(source)).verdict, "pass", source);
  }
  for (const source of [
    `"""Own."""\nfrom __future__ import annotations\ndef f(x: Unknown): pass\n${WORK}\n"Other."\nassert __doc__ == "Own." and f.__annotations__\n${ANSWER}`,
    `def main():\n${indented(WORK, ANSWER, "return", "print(0)")}main()`,
    `def main(again=True):\n${indented("if again: return main(False)", WORK, ANSWER)}main()`,
  ])
    assert.equal((await check(source)).verdict, "pass", source);
});

test("a loop that never ends after the snapshot is a timeout at its line", async () => {
  const source = `${WORK}\nn = int(input())\nwhile n == 1003: pass\nprint(2 * n)`;
  assert.partialDeepStrictEqual(await check(source), { verdict: "time_limit", line: 3 });
});

test("what is printed before that work is printed by every run", async () => {
  const files = Object.fromEntries(
    [1, 2, 3].flatMap((n) => [
      [`${n}.in`, `${n}`],
      [`${n}.out`, `hello\n${2 * n}`],
    ]),
  );
  for (const flush of ["True", "False"]) {
    const request = {
      files,
      language: "python" as const,
      source: `print("hello", flush=${flush})\n${WORK}\n${ANSWER}`,
    };
    assert.equal(
      (await page.evaluate((each) => window.nimbell.check(each), request)).verdict,
      "pass",
    );
  }
});

test("a crash after the snapshot has its own exception and line", async () => {
  for (const [failing, exception] of [
    ["table[n * 10**6]", /IndexError/],
    ["next(iter([]))", /StopIteration/],
  ] as const) {
    const lines = [WORK, "n = int(input())", `if n == 1003: ${failing}`, "print(2 * n)"];
    for (const [form, line] of [
      [FORMS[0], 3],
      [FORMS[2], 4],
    ] as const) {
      const found = await check(form(lines));
      assert.partialDeepStrictEqual(found, { verdict: "crash", input: "1003\n", line });
      assert.match(found.log.trim().split("\n").at(-1), exception);
      assert.doesNotMatch(found.log, /generator|__steps__/);
    }
  }
});
