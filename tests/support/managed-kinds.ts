// The kinds of programs in Java and JavaScript. See kinds.ts.
import { kind } from "./kinds.ts";
import { towersInJava as java, towersInJavaScript as javascript } from "./programs.ts";

export const WRONG_AND_ENDLESS = [
  kind("wrong.java", java("if (n == 6) n++;"), "wrong_answer", null),
  kind("endless.java", java("while (n == 1) {}"), "time_limit", 3),
  kind("wrong.js", javascript("if (n === 6) n++;"), "wrong_answer", null),
  kind("endless.js", javascript("while (n === 1) try { for (;;); } catch {}"), "time_limit", 3),
];

/** With those above, the kinds that each browser must judge. */
export const IN_EVERY_BROWSER = [
  kind(
    "fresh.java",
    java('if (runs++ > 0 || System.setProperty("seen", "") != null) return;', "static int runs;"),
    "pass",
    null,
  ),
  kind("syntax.java", java("int x = ;"), "compile_error", 3),
  kind(
    "null.java",
    java("Queue<Integer> deck = new LinkedList<>(); if (n > 1) n = deck.poll();"),
    "crash",
    3,
    /NullPointerException.*return value of "java.util.Queue.poll\(\)" is null/,
  ),
  kind(
    "fresh.js",
    javascript("if ([].peek || globalThis.seen) n++; Array.prototype.peek = seen = 1;"),
    "pass",
    null,
  ),
  kind("syntax.js", javascript("let = = 2;"), "compile_error", 3),
  kind("undefined.js", javascript("[][n].size;"), "crash", 3, /TypeError/),
  kind(
    "rejected.js",
    javascript("(async () => { await 0; missing(); })();"),
    "crash",
    3,
    /ReferenceError/,
  ),
];

const SHARED = [...WRONG_AND_ENDLESS, ...IN_EVERY_BROWSER];

export const JAVA_KINDS = [
  ...SHARED.filter(({ file }) => file.endsWith(".java")),
  kind(
    "index.java",
    java("int[] few = new int[2]; few[n] = 1;"),
    "crash",
    3,
    /Index 2 out of bounds for length 2/,
  ),
  kind("hoard.java", java("long[] all = new long[80_000_000];"), "crash", 3, /512 MB/),
  kind(
    "file.java",
    java('System.setIn(new java.io.FileInputStream("in.txt"));'),
    "crash",
    3,
    /file “in.txt”/,
  ),
];

/** Each answers the first test rightly, and shows on the second that it has read the input. */
function reading(name: string, way: string) {
  const answer = `function answer(text) { if (Number(text) !== 1) throw new Error("read " + text); return "1"; }`;
  return kind(name, `${answer}\n${way}`, "crash", 1, /read 2/);
}

const LINES =
  'require("readline").createInterface({ input: process.stdin, output: process.stdout })';

export const JAVASCRIPT_KINDS = [
  ...SHARED.filter(({ file }) => file.endsWith(".js")),
  kind("file.js", javascript('fs.readFileSync("in.txt");'), "crash", 3, /file “in.txt”/),
  kind(
    "number.js",
    javascript("process.stdout.write(1);"),
    "crash",
    3,
    /TypeError.*"chunk" argument/,
  ),
  kind(
    "big.js",
    javascript("console.log(1n); process.exit();"),
    "wrong_answer",
    null,
    /“1n” is none/,
  ),
  kind(
    "status.js",
    javascript("try { process.exit(n + 4); } catch { n = 0; }"),
    "crash",
    null,
    /status 5/,
  ),
  reading(
    "device.js",
    `const { count } = require("console"), { exec } = require("child_process")
const path = process.platform === "linux" ? "./dev/stdin" : require("path").join(__dirname, "in")
const words = []
words.push(require("node:fs").readFileSync(path).toString().trim())
process.stdout.write(answer(words[0]) + "\\n")
return`,
  ),
  reading(
    "lines.js",
    `const lines = [], reader = ${LINES};
reader.on("line", (line) => { lines.push(line); reader.close(); })
  .on("close", () => { console.log("%s", answer(lines[0])); process.exit(); });`,
  ),
  reading(
    "awaited.js",
    `(async () => { for await (const line of ${LINES}) console.log(answer(line)); })();`,
  ),
  reading(
    "question.js",
    `${LINES}.question("", (line) => setTimeout(() => console.log(answer(line)), 1));`,
  ),
  reading(
    "chunks.js",
    `let text = ""; process.stdin.setEncoding("utf8").on("data", (chunk) => { text += chunk; });
process.on("exit", () => require("fs").writeSync(1, answer(text)));`,
  ),
  reading(
    "module.mjs",
    `import fs, {\n  readSync } from "node:fs";
const bytes = Buffer.alloc(99), count = await readSync(0, bytes, 0, 99);
fs.writeFileSync(1, answer(bytes.toString("utf8", 0, count)));`,
  ),
];
