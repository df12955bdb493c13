// The trail from each language's real recorder.
import assert from "node:assert/strict";
import { test } from "node:test";
import { browser, DESKTOP, Visitor } from "../browser/visitor.ts";
import { folderOf } from "../support/command.ts";
import { checkIn, linesOf, wordsOf } from "./checking.ts";
import { type Edit, edited, requestFor } from "./styles.ts";

const page = await browser.newPage(DESKTOP);
await new Visitor(page).go();

const check = (input: string, answer: string, file: string, source: string) =>
  checkIn(page, folderOf({ "1.in": input, "1.out": answer }), file, source);

const inJava = (body: string, members = "") =>
  `import java.util.*;\npublic class Main { ${members} public static void main(String[] a) {\n${body}\n} }`;

const HALVES = {
  "a.py":
    "def half(n):\n  if n % 2 == 1: return 0\n  return n // 2\nn = int(input()); h = half(n)\nprint(h)",
  "a.js":
    'function half(n) {\n  if (n % 2 == 1) return 0\n  return n / 2 }\nconst n = +require("fs").readFileSync(0, "utf8"); const h = half(n)\nconsole.log(h)',
  "a.c":
    '#include <stdio.h>\nint half(int n) { if (n % 2 == 1) return 0;\n  return n / 2; }\nint main() { int n; scanf("%d", &n); int h = half(n);\nprintf("%d", h); }',
  "a.cpp":
    "#include <iostream>\nint half(int n) { if (n % 2 == 1) return 0;\n  return n / 2; }\nint main() { std::ios::sync_with_stdio(false); int n; std::cin >> n; int h = half(n);\nstd::cout << h;\nreturn 0; }",
  "a.java":
    "public class Main {\nstatic int half(int n) { if (n % 2 == 1) return 0;\n  return n / 2; }\npublic static void main(String[] a) { int n = new java.util.Scanner(System.in).nextInt(); int h = half(n);\nSystem.out.println(h); } }",
};

for (const [file, source] of Object.entries(HALVES)) {
  test(`${file} with CRLF has a trail through a call and a decision`, async () => {
    const found = await check("7", "3", file, source.replaceAll("\n", "\r\n"));
    assert.deepEqual(
      found.trail[0],
      { line: 5, text: "It printed `0`, where `h` was `0`." },
      wordsOf(found),
    );
    assert.match(wordsOf(found), /^4: `h` became `0`, from `half\(n\)`/m);
    assert.match(wordsOf(found), /^2: `half\(\)` returned `0`. That ran because .*: `7 % 2 == 1`/m);
    assert.equal(found.line, null, "Nothing but the output says that it is wrong");
  });
}

for (const [trap, input, answer, file, source, pattern] of [
  [
    "texts that are added",
    "2 3",
    "5",
    "a.py",
    "a, b = input().split()\nprint(a + b)",
    /`'2' \+ '3'` is `'23'`/,
  ],
  [
    "texts that are compared",
    "10 9",
    "10",
    "a.js",
    'const [a, b] = require("fs").readFileSync(0, "utf8").trim().split(" ")\nconsole.log(a > b ? a : b)',
    /`"10" > "9"` is false/,
  ],
  [
    "numbers that are sorted as texts",
    "",
    "9",
    "a.js",
    "const all = [9, 10]\nall.sort()\nconsole.log(all[0])",
    /`10` comes before `9`/,
  ],
  [
    "a newline",
    "yes",
    "1",
    "a.py",
    'import sys\nword = sys.stdin.readline()\nprint(1 if word == "yes" else 0)',
    /`'yes\\n'` still has the newline/,
  ],
  [
    "rows that are one list",
    "",
    "0",
    "a.py",
    "grid = [[0] * 2] * 2\ngrid[0][0] = 1\nprint(grid[1][0])",
    /two names for one list.*^1: /ms,
  ],
  [
    "an overflow",
    "100000",
    "10000000000",
    "a.java",
    inJava(
      "int n = new Scanner(System.in).nextInt();\nlong square = n * n;\nSystem.out.println(square);",
    ),
    /`10000000000` came out as `1410065408`/,
  ],
  [
    "an input past 32 bits",
    "4294967298",
    "4294967298",
    "a.c",
    '#include <stdio.h>\nint main() { int n = 0;\nscanf("%d", &n);\nprintf("%d", n); }',
    /overflows the 32 bits of `n`/,
  ],
  [
    "a bound that shrinks",
    "",
    "4",
    "a.java",
    inJava(
      "Deque<Integer> q = new ArrayDeque<>(List.of(1, 1, 1, 1)); int sum = 0;\nfor (int i = 0; i < q.size(); i++)\nsum += q.pop();\nSystem.out.println(sum);",
    ),
    /`q` shrank from 4 to 2/,
  ],
] as const) {
  test(`the trail names ${trap}`, async () => {
    assert.match(wordsOf(await check(input, answer, file, source)), pattern);
  });
}

for (const [what, file, source, pattern] of [
  [
    "a statement that threw",
    "a.py",
    "r = 7\ntry:\n  r = int(input() + 'x')\nexcept ValueError:\n  pass\nprint(r)",
    /^3: .* threw an exception.*^1: `r` became `7`/ms,
  ],
  [
    "a statement that threw",
    "a.java",
    inJava(
      "int r = 7, zero = 0;\ntry { r = 5 / zero; }\ncatch (Exception e) { r++; }\nSystem.out.println(r);",
    ),
    /^4: `r = 5 \/ zero` threw an exception/m,
  ],
  [
    "what an empty handler has hidden",
    "a.js",
    "let r = 7\ntry { r = JSON.parse('x') } catch {}\nconsole.log(r)",
    /^1: `r` became `7`/m,
  ],
  [
    "texts with zeros in front",
    "a.js",
    "const a = '05', b = '3'\nconsole.log(a + b)",
    /`"05" \+ "3"` is `"053"`/,
  ],
  [
    "one of several targets",
    "a.py",
    "a, b = 1, 2\na, b = b, a\nprint(a)",
    /`a` went from `1` to `2`, by `a, b = b, a`/,
  ],
  [
    "a loop that never ran",
    "a.py",
    "n = 1; s = 0\nfor i in range(1, n):\n  s += i\nprint(s)",
    /never ran, since `range\(1, n\)` was empty/,
  ],
  [
    "a break in a switch",
    "a.js",
    "let r = 0\nswitch (r) { case 0: r = 5\nbreak\ncase 1: r = 6 }\nconsole.log(r)",
    /^3: It left the switch/m,
  ],
  [
    "a static variable",
    "a.c",
    '#include <stdio.h>\nint f() {\nstatic int c = 0;\nreturn ++c; }\nint main() { f(); printf("%d", f()); }',
    /`c` held `1` after `c = 0`/,
  ],
] as const) {
  test(`${file}: the trail is true of ${what}`, async () => {
    assert.match(wordsOf(await check("1", "-1", file, source)), pattern);
  });
}

test("a value is not shown where the statement may have changed it first", async () => {
  const source =
    "#include <iostream>\nint a[] = {5, 6, 7}, i;\nint main() {\nstd::cin >> i, std::cout << a[i]; }";
  assert.doesNotMatch(wordsOf(await check("2", "0", "a.cpp", source)), /was `5`|was `0`/);
});

for (const [file, source] of Object.entries({
  "a.py":
    "row = [0] * 5000\nfor i in range(3_000_000):\n  last = i % 7\ntotal = last + 1\nrow[total * 2000] = 1",
  "a.js":
    "let last\nfor (let i = 0; i < 3e6; i++)\n  last = i % 7\nconst total = last + 1\nif (total == 3) throw new Error()",
  "a.c":
    "int row[5000], last; int main() {\nfor (int i = 0; i < 3000000; i++)\n  last = i % 7;\nint total = last + 1;\nrow[total * 2000] = 1; }",
})) {
  test(`${file} has a trail after a long loop`, async () => {
    assert.match(
      wordsOf(await check("", "0", file, source)),
      /^4: `total` became `3`, from `last \+ 1`: `2 \+ 1`/m,
    );
  });
}

for (const [file, source] of Object.entries({
  "a.py": "row = [0] * 5000\nfor i in range(5001):\n  row[i] = 1",
  "a.c":
    'int puts(const char *), row[5000]; int main() {\nfor (int i = 0; i <= 5000; i++)\n  row[i] = 1;\nputs("0"); }',
  "a.java":
    "public class Main { static int[] row = new int[5000]; public static void main(String[] a) {\nfor (int i = 0; i <= 5000; i++)\n  row[i] = 1; } }",
})) {
  test(`${file} has the values at a crash that ends a long loop`, async () => {
    assert.match(
      wordsOf(await check("", "0", file, source)),
      /^3: It went wrong in `row\[i\] = 1`, where `i` was `5000`/m,
    );
  });
}

test("a game's state gives the trail its start, in each way of keeping it", async () => {
  for (const [edit, start] of [
    [["halli-galli-arrays.c", 10, "for (i = 0; i <= m; i++) {"], /game first differs/],
    [["halli-galli-objects.java", 8, "deck.addLast(from.ground.get(i));"], /game first differs/],
    [["halli-galli-class.py", 16, "second = Player([row[0] for row in rows])"], /in the deal/],
    [["fimber-mask.java", 19, "for (int size = 1; size < top; size++)"], /table first differs/],
    [["fimber-flags.c", 10, "for (int j = 1; fib[j] <= i; j++)"], /table first differs/],
  ] as [Edit, RegExp][]) {
    const found = await checkIn(page, requestFor(edit[0]).game, edit[0], edited(edit));
    assert.match(found.diagnosis[0], start, wordsOf(found));
    assert.ok(linesOf(found).includes(edit[1]), `${edit}\n${wordsOf(found)}`);
  }
});

test("no line is blamed for what an unrecorded stretch has done", async () => {
  const edit: Edit = ["fimber-flags.c", 18, "if (n < 2000) total ^= grundy[pile];"];
  const found = await checkIn(page, "fimber", edit[0], edited(edit));
  assert.match(wordsOf(found), /was not recorded/);
  assert.equal(found.line, null, wordsOf(found));
});

test("a recording that goes another way is dropped, and the result says why", async () => {
  const found = await check("", "0", "a.py", "import random\nprint(random.random())");
  assert.deepEqual(found.trail, []);
  assert.match(wordsOf(found), /could not be recorded.*ran otherwise/);
});
