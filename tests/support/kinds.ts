// Programs for Stone towers, each standing for a kind that both hosts must judge rightly.
import assert from "node:assert/strict";

export interface Kind {
  /** Its ending gives the language. */
  file: string;
  source: string;
  verdict: string;
  line: number | null;
  /** Where the page, which records, finds one that the command cannot. */
  recordedLine?: number;
  /** In the verdict, the diagnosis or the caveats. */
  says?: RegExp;
}

type Expected = [verdict: string, line: number | null, says?: RegExp];

const ANSWER = 'puts(n % 4 == 3 ? "2" : "1");';

/** In each of these the body begins on line 5, with the input in `n`. */
const c = (body: string, before = "") =>
  `#include <stdio.h>\n#include <stdlib.h>\n${before}\nint main() { int n = 0; scanf("%d", &n);\n${body}\n${ANSWER} }\n`;
const cpp = (body: string, before = "") =>
  c(body, before)
    .replace("<stdlib.h>", "<queue>")
    .replace("int main", "using namespace std; int main");
const python = (body: string) =>
  `import random\nimport sys\n\nn = int(input())\n${body}\nprint(2 if n % 4 == 3 else 1)\n`;

export function kind(file: string, source: string, ...[verdict, line, says]: Expected): Kind {
  return { file, source, verdict, line, says };
}

export const KINDS: Kind[] = [
  kind(
    "gets-and-judge-macros.c",
    c("#if !defined(BOJ) || !defined(ONLINE_JUDGE)\nreturn 1;\n#endif\nchar rest[9]; gets(rest);"),
    "pass",
    null,
  ),
  kind("typo.cpp", "#include <bits/std++.h>\nint main() {}\n", "compile_error", 1, /line 1/),
  kind(
    "small-array.c",
    c("for (int i = 1; i <= n; i++)\n wins[i] = i;", "volatile int wins[300001];"),
    "crash",
    6,
    /Index 300001 is outside an array of size 300001/,
  ),
  kind(
    "lucky-array.c",
    c("seen[n % 9] = 1;", "volatile int seen[8], room[8];"),
    "pass",
    5,
    /Warning.*Index 8 .* size 8/,
  ),
  kind("division.c", c("volatile int d = n <= 70;\nn /= d;"), "crash", 6, /divides by zero/),
  kind(
    "reads-a-file.c",
    c('if (!freopen("input.txt", "r", stdin)) n = 0;'),
    "wrong_answer",
    5,
    /opens the file “input.txt”/,
  ),
  kind(
    "tries-a-file.c",
    c('FILE* own = fopen("in.txt", "r"); if (own || n == 20) n = 3;'),
    "wrong_answer",
    null,
    /matches none/,
  ),
  kind(
    "endless.c",
    c("volatile int i = 0;\nwhile (n == 9) i++;"),
    "time_limit",
    6,
    /may never end/,
  ),
  kind(
    "hoard.c",
    c(
      "for (;;) { volatile char* more = malloc(1 << 26); for (int i = 0; i < 1 << 26; i += 4096) more[i] = 1; }",
    ),
    "crash",
    5,
    /more than the 512 MB/,
  ),
  kind(
    "empty-queue.cpp",
    cpp("queue<int> q; q.push(3); q.pop();\nif (n == 6) { volatile int last = q.front(); n = 3; }"),
    "wrong_answer",
    6,
    /front\(\) of an empty queue/,
  ),
  kind(
    "thrown.cpp",
    cpp("deque<int> d(50);\nd.at(n) = 1;"),
    "crash",
    6,
    /std::out_of_range is not caught/,
  ),
  kind(
    "clash.cpp",
    cpp(
      "midpoint = n % 4; tally.midpoint = midpoint; n = tally.get();",
      "#include <numeric>",
    ).replace(
      "int main",
      "int midpoint; struct { int midpoint; int get() { return midpoint; } } tally; int main",
    ),
    "pass",
    null,
    /altered to run|compiled as C\+\+17/,
  ),
  kind(
    "hint.py",
    python("import pypyjit\npypyjit.set_param('max_unroll_recursion=-1')"),
    "pass",
    null,
  ),
  kind(
    "flood.c",
    c('while (n == 2) puts("1");'),
    "wrong_answer",
    5,
    /printed too much.*\n.*may never end/,
  ),
  kind("flood.py", python("while n == 2: print(1)"), "wrong_answer", 5, /printed too much/),
  kind("no-such-function.c", c('print("%d", n);'), "compile_error", 5),
  kind(
    "own-index.c",
    c(
      "index = n;\nmark(index);",
      "int index; volatile int seen[99]; inline void mark(int at) { seen[at % 100] = 1; }",
    ).replace("#include <stdlib.h>", ""),
    "pass",
    3,
    /Index 99 .* size 99/,
  ),
  kind("syntax.py", python("if n"), "compile_error", 5, /line 5/),
  kind(
    "index.py",
    python("def last(cards):\n  return cards[-1]\nlast([1] * (n < 9))"),
    "crash",
    6,
    /IndexError is not caught/,
  ),
  kind(
    "endless.py",
    python("table = [0] * 5000001\nwhile n == 2: pass"),
    "time_limit",
    6,
    /may never end/,
  ),
  kind(
    "hoard.py",
    python("table = []\nwhile True: table.append([n] * 10**7)"),
    "crash",
    6,
    /more than the 512 MB/,
  ),
  kind(
    "reads-a-file.py",
    python("sys.stdin = open('input.txt')"),
    "crash",
    5,
    /opens the file “input.txt”/,
  ),
  kind(
    "writes-a-file.py",
    python("sys.stdout = open('out.txt', 'w')"),
    "wrong_answer",
    null,
    /opens the file “out.txt”/,
  ),
  kind(
    "chance.py",
    python("if random.random() < 0.2: n = 3"),
    "wrong_answer",
    null,
    /different things for one input/,
  ),
  {
    ...kind(
      "word.py",
      python("if n == 7: sys.exit(print('second'))"),
      "wrong_answer",
      null,
      /“second” is none of the allowed words/,
    ),
    recordedLine: 5,
  },
  kind(
    "noisy.py",
    python("print('x' * 999999, file=sys.stderr)\n1 / 0"),
    "crash",
    6,
    /ZeroDivisionError/,
  ),
];

export function languageOf({ file }: Kind): string {
  const ending = file.replace(/.*\./, "");
  return { py: "python", js: "javascript", mjs: "javascript" }[ending] ?? ending;
}

/** Throws unless a check's result is as the kind must get it. */
export function assertJudged(found, { file, verdict, line, says = /^/ }: Kind): void {
  const words = [found.message, ...found.diagnosis, ...found.caveats].join("\n");
  assert.deepEqual([found.verdict, found.line], [verdict, line], `${file}: ${words}\n${found.log}`);
  assert.match(words, says, file);
}
