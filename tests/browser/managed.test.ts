// Java and JavaScript in the page. tests/java/ has the JVM's own tests.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { towersInJava, towersInJavaScript } from "../support/programs.ts";
import { pretendCores } from "./chromium.ts";
import { browser, DESKTOP, Visitor } from "./visitor.ts";
import { PATIENCE_MS } from "./waiting.ts";

const page = await browser.newPage(DESKTOP);
page.setDefaultTimeout(PATIENCE_MS);
await new Visitor(page).go();
beforeEach(() => page.evaluate(pretendCores, 1));

function check(language: string, source: string, game = "stone-towers") {
  return page.evaluate((request) => window.nimbell.check(request), { game, language, source });
}

test("Java's textbook solution passes Halli Galli, whatever its names", async () => {
  await page.evaluate(pretendCores, 2);
  const textbook = readFileSync("core/games/halli_galli/textbooks/halli-galli.java", "utf8");
  const source = `package study.week3_게임;\n${textbook.replace("class Main", "public class 풀이_20923")}`;
  const found = await check("java", source, "halli-galli");
  assert.partialDeepStrictEqual(found, { verdict: "pass", tests: 216 });
});

test("a flood in Java is stopped at its line", async () => {
  const found = await check(
    "java",
    towersInJava('for (; n == 1; ) System.out.println("1".repeat(999));'),
  );
  assert.partialDeepStrictEqual(found, { verdict: "wrong_answer", line: 3 });
  assert.match(found.message, /too much/);
});

test("a list that grows without end is stopped before the browser is", async () => {
  const found = await check(
    "javascript",
    towersInJavaScript("const all = []; for (;;) all.push(n);"),
  );
  assert.match(found.verdict, /^(crash|time_limit)$/);
  assert.equal(found.line, 3);
});

test("what the page lacks is named, and is never the program's fault", async () => {
  for (const [language, source, cause] of [
    [
      "java",
      towersInJava("try { new java.security.SecureRandom(); } catch (Throwable any) {}"),
      /missing: .*SecureRandom/,
    ],
    [
      "javascript",
      towersInJavaScript('try { require("crypto").randomInt(5); } catch {}'),
      /missing: .*crypto.randomInt/,
    ],
    ["javascript", towersInJavaScript('n = eval("n");'), /missing: .*eval/],
    ["javascript", towersInJavaScript('process.stdin.unshift("1");'), /missing: .*stdin.unshift/],
  ] as const) {
    const { verdict, diagnosis } = await check(language, source);
    assert.equal(verdict, "inconclusive", source);
    assert.match(diagnosis.join("\n"), cause);
  }
});

test("every form of function can recurse deeply, and does as before", async () => {
  const source = readFileSync("tests/programs/deep-calls.cjs", "utf8");
  const { actual, log } = await check("javascript", source);
  assert.equal(
    actual,
    execFileSync("node", ["--stack-size=7000", "-"], { input: source, encoding: "utf8" }).trim(),
    log,
  );
});
