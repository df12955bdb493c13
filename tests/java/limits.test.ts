// What the page's JVM does where a real one is no guide: fresh runs, limits, and what it lacks.
import assert from "node:assert/strict";
import { test } from "node:test";
import { compile, compiled, runHere } from "./machines.ts";

/** The body begins on line 2. */
const program = (body: string, members = "") =>
  `import java.util.*; class Main { public static void main(String[] a) throws Exception {\n${body}\n} ${members} }`;

const runOf = (body: string, limits = {}, members = "") =>
  runHere(compiled(program(body, members)), [""], limits)[0];

test("nothing of one run is there for the next, in the program or in the library", () => {
  const body = `System.out.println(List.of(++runs, Fruit.values()[0].eaten++, new Object().hashCode(),
  "" + System.setProperty("seen", "yes"), Locale.getDefault(), new Thread().getName(),
  System.in.read(), new String("a" + runs).intern() == ("a" + runs).intern(), System.out.checkError()));
Locale.setDefault(Locale.KOREA); System.in.close(); System.out.close(); System.exit(0);`;
  const members = "static int runs; enum Fruit { LIME; int eaten; }";
  const [first, second] = runHere(compiled(program(body, members)), ["x", "x"]);
  assert.match(first.output, /^\[1, 0, \d+, null, en, Thread-0, 120, true, false\]\n$/);
  assert.equal(second.output, first.output);
});

test("a late run is stopped at its line, in a loop, in the library, in recursion or asleep", () => {
  for (const body of [
    "while (true) try { for (;;) {} } catch (Throwable any) {}",
    "java.util.stream.IntStream.iterate(0, n -> 0).sum();",
    "new Object() { long f(int n) { return n < 2 ? 1 : f(n - 1) + f(n - 2); } }.f(99);",
    "Thread.sleep(100000);",
  ]) {
    const { end, hostLimit, line } = runOf(body, { seconds: 0.2 });
    assert.deepEqual([end, hostLimit, line], ["timedOut", "none", 2], body);
  }
});

test("what a program holds counts against its memory, and its garbage does not", () => {
  const limits = { megabytes: 16 };
  for (const body of [
    "int[][] table = new int[100000][50];",
    "List<Integer> all = new LinkedList<>(); for (;;) all.add(1);",
    "StringBuilder text = new StringBuilder(); for (;;) text.append(1);",
    "int[] one = new int[3000000], other = new int[3000000];",
    "for (int i = 0; i < rows.length; i++) rows[i] = new long[99];",
  ]) {
    const { cause, line } = runOf(body, limits, "static long[][] rows = new long[99999][];");
    assert.deepEqual([cause.kind, line], ["outOfMemory", 2], body);
  }
  const churning = `int[] row = new int[999]; int[][] alike = new int[99999][]; Arrays.fill(alike, row);
for (int i = 0; i < 99; i++) { int[] large = new int[2000000]; new LinkedList<>(Arrays.asList(alike)); }`;
  assert.equal(runOf(churning, limits).end, "finished");
});

test("what is unsupported is named, and no handler hides it", () => {
  for (const [body, missing] of [
    ["new java.sql.Date(0);", "java.sql.Date"],
    ["Main.class.getMethods();", "reflection"],
    ['Main.class.getClassLoader().getResource("in");', "java.lang.ClassLoader"],
    ['String.format(Locale.GERMANY, "%,d", 1000);', "the locale de_DE"],
    ["synchronized (a) { a.wait(); }", "threads that wait for one another"],
    [
      "new java.util.concurrent.LinkedBlockingQueue<>().take();",
      "threads that wait for one another",
    ],
    [
      'new java.io.FileWriter("f").close(); new java.io.FileReader("f");',
      "files that the program has written",
    ],
  ]) {
    const { hostLimit, cause, line } = runOf(`try { ${body} } catch (Throwable any) {}`);
    assert.deepEqual([hostLimit, cause.subject, line], ["feature", missing, 2], body);
  }
});

test("a full stack is told with its depth, unless a handler or the library has a part in it", () => {
  assert.partialDeepStrictEqual(runOf("main(a);").cause, {
    kind: "stackOverflow",
    subject: "1048576",
  });
  const caught = runOf("try { f(); } catch (Error any) {}", {}, "static void f() { f(); }");
  assert.deepEqual([caught.hostLimit, caught.cause.kind], ["recursion", "unknown"]);
  const throughLibrary = "new HashMap<Integer, Integer>().computeIfAbsent(1, Main::again);";
  const again = `static Integer again(Integer n) { return ${throughLibrary} }`;
  assert.equal(runOf(throughLibrary, {}, again).hostLimit, "recursion");
});

test("an exit of the program's own is told from an uncaught exception", () => {
  assert.equal(runOf("System.exit(1);").choseStatus, true);
  assert.equal(runOf("throw new Error();").choseStatus, false);
});

test("a public class beside Main is one that the judge would refuse", () => {
  assert.deepEqual(
    compiled(`${program("", "public static class Inner {}")} public class Pile {}`).fixes,
    [
      { kind: "mainClass", name: "Main", line: null },
      { kind: "publicClass", name: "Pile", line: null },
    ],
  );
});

test("errors are javac's, and the compiler outlasts them", () => {
  const { log, hostLimit } = compile(program("int x = ;\nfoo();")) as {
    log: string;
    hostLimit: string;
  };
  assert.deepEqual(
    [log, hostLimit],
    ["Main.java:2: error: illegal start of expression\nint x = ;\n        ^\n1 error\n", "none"],
  );
  assert.match(compile(program("\nfoo();")).log, /^Main.java:3: error: cannot find symbol/);
  assert.match(
    compile("class Main { void main() {} }").log,
    /no class has public static void main/,
  );
  assert.equal(compile(program(`int x = ${"(".repeat(99999)}1;`)).hostLimit, "recursion");
  assert.equal(runOf("System.out.print(1);").output, "1");
});
