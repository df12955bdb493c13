// Problems that are folders, in the page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { unzipped, zipFromWindows, zipOf } from "../support/class.ts";
import { folderOf, NIMBELL, run, scratchFolder, succeed } from "../support/command.ts";
import {
  EQUAL_HALVES,
  filesIn,
  HALVES,
  JURY_LANGUAGES,
  LAST_PILE,
  SUM,
  SUM_PAIRS,
} from "../support/problems.ts";
import { blocksOf, codeOf, onOneCore, verdictOf, verdictOn, write } from "./my-code.ts";
import { BLANK, newPage, SITE, Visitor, visit } from "./visitor.ts";
import { CHECK_PATIENCE_MS, eventually } from "./waiting.ts";

const FIXTURE = JSON.parse(readFileSync("tests/fixtures/problems.json", "utf8"));

async function dropProblem(user: Visitor, files: Record<string, string | Buffer>, title: string) {
  await user.drop("body", "sum.zip", await zipOf(files));
  await user.sees("#statement h2", title);
}

test("a problem's four programs may be in any language", async (t) => {
  const { page } = await visit(t, BLANK);
  const check = (files: object, source: string) =>
    page.evaluate((request) => window.nimbell.check(request), { files, language: "c", source });
  for (const language of JURY_LANGUAGES) {
    const { verdict, input, diagnosis } = await check(
      filesIn(`tests/problems/${language}`),
      EQUAL_HALVES,
    );
    assert.deepEqual([verdict, input], ["wrong_answer", "3\n"], `${language}: ${diagnosis}`);
    assert.match(diagnosis[0], /rejects this one\. Not a split\./);
  }
  const files = filesIn("tests/problems/cpp");
  assert.equal((await check(files, "int main( {")).verdict, "compile_error");
  assert.equal((await check(files, HALVES)).verdict, "pass");

  const broken = await check({ ...files, "generator.cpp": "int main() { typo; }" }, HALVES);
  assert.equal(broken.verdict, "inconclusive");
  assert.match(broken.diagnosis[0], /^generator.cpp does not build here: .*typo/);
  await assert.rejects(check({ "notes.txt": "" }, HALVES), /No tests were found/);
});

test("a Kattis checker in C++ gets its folder for feedback", async (t) => {
  const { page } = await onOneCore(t);
  const checker = `#include <sys/stat.h>
#include <fstream>
#include <string>
int main(int, char** paths) {
  struct stat folder;
  if (stat(paths[3], &folder) != 0 || !S_ISDIR(folder.st_mode)) return 1;
  std::ofstream(std::string(paths[3]) + "/judgemessage.txt", std::ios::app) << "Got " << paths[4];
  return 43;
}`;
  const files = {
    "problem.yaml": "validation: custom\nvalidator_flags: strictly",
    "output_validators/v/v.cc": checker,
    "data/secret/1.in": "4",
    "data/secret/1.ans": "1 3",
  };
  const { diagnosis } = await page.evaluate((request) => window.nimbell.check(request), {
    files,
    language: "c",
    source: HALVES,
  });
  assert.match(diagnosis[0], /rejects this one\. Got strictly$/);
});

test("a zip that is dropped on Play has all of My code, and stays until it is removed", async (t) => {
  const user = await onOneCore(t);
  const { page } = user;
  const saved = Object.entries(SUM_PAIRS).map(([name, text]) => [
    `KKCCSS/${name}`,
    text.replace("\n", "\r\n"),
  ]);
  await user.drop(
    "body",
    "sum.zip",
    await zipFromWindows({ ...Object.fromEntries(saved), "KKCCSS/sol.py": SUM }),
  );
  await user.sees("#statement h2", "sum");
  await user.sees("#statement .caveat", /^Not used: sol\.py/);
  assert.equal(await page.isHidden("#marking"), true);

  await write(user, "a, b = map(int, input().split())\nprint(a + [b][b < 0])\n");
  assert.match(await verdictOf(user, "#run-samples"), /^All samples are right/);
  assert.match(await verdictOf(user), /^Runtime error/);
  await user.sees("#cause p", /^Line 2: /);
  await page.click("#step-through");
  await user.sees("#steps-note code", "10 -20");
  assert.match(await verdictOn(user, "5 6"), /^No verdict/);
  assert.deepEqual(await blocksOf(user), ["5 6", "11"]);

  const address = await user.address();
  await page.click("#play");
  await eventually(async () => assert.notEqual(await user.address(), address));
  await page.goBack();
  await user.sees("#statement h2", "sum");
  await user.reload();
  await user.sees("#statement h2", "sum");
  await eventually(async () => assert.match((await codeOf(user))[1], /^print\(a/));
  assert.deepEqual(await user.violations(), []);

  await page.click("#remove-problem");
  await page.click("#dialog .choice");
  await page.waitForSelector("#open-problem");
  assert.equal(await page.locator('[data-problem^="own/"]').count(), 0);
  assert.deepEqual(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("own/"))),
    [],
  );
  await page.goto(address);
  await user.sees("#statement .caveat", /not in this browser/);
});

test("what is no problem is refused with its reason, and a class's zip is still marked", async (t) => {
  const user = await onOneCore(t);
  await user.page.click("#problems");
  await user.page.click("#open-problem");
  await user.page.setInputFiles(
    "#problem-folder",
    folderOf({ "problem.yaml": "type: interactive" }),
  );
  await user.sees("#problem-status", /is interactive/);
  await user.page.setInputFiles(
    "#problem-folder",
    folderOf({ ...SUM_PAIRS, "README.md": "# Adding" }),
  );
  await user.sees("#statement h2", "Adding");

  await user.drop("body", "class.zip", await zipOf({ "kim.py": SUM, "lee.py": "print(3)" }));
  await user.page.waitForSelector("#marks .failed", { timeout: CHECK_PATIENCE_MS });
  await user.sees("#marks tr:has(.passed) th", "kim");
  await user.sees("#marking-main > .hint", /^Adding has no generator/);
  await user.sees("#marking-title", /Adding$/);
});

test("a statement has formulas and its own pictures, and can run and load nothing", async (t) => {
  const user = await visit(t, BLANK);
  const elsewhere = `${SITE}elsewhere`;
  const requests: string[] = [];
  user.page.on(
    "request",
    (request) => request.url().startsWith(elsewhere) && requests.push(request.url()),
  );
  const statement = `# Sum\n$a^2$ <script>window.ran = 1</script> <img src="${elsewhere}" onerror="window.ran = 1">
![far](${elsewhere}) ![near](dot.png) [run](javascript:ran=1) [here](#learn) $\\href{${elsewhere}}{x}$`;
  const dot = await user.page.screenshot({ clip: { x: 0, y: 0, width: 3, height: 3 } });
  await dropProblem(user, { ...SUM_PAIRS, "description.md": statement, "dot.png": dot }, "Sum");
  await user.sees(".prose", /<script>window.ran = 1<\/script>.*far.*run here/s);
  assert.equal(await user.page.locator(".prose math msup").count(), 1);
  assert.equal(await user.page.locator(".prose :is(a, script, [href])").count(), 0);
  const widths = () =>
    user.page.$$eval(".prose img", (all) => all.map((each) => each.naturalWidth));
  await eventually(async () => assert.deepEqual(await widths(), [3]));
  assert.deepEqual([requests, await user.page.evaluate(() => window.ran)], [[], undefined]);
});

test("a new problem gives a counterexample, a zip and a link, and can be edited", async (t) => {
  const user = await onOneCore(t);
  const { page } = user;
  await page.click("#problems");
  await page.click("#new-problem");
  await page.click("#maker-save");
  await user.sees("#maker-error", /^Paste a right solution/);
  await page.fill("#maker-title", 'The "largest": 최댓값');
  await page.click("#maker-correct .cm-content");
  await user.paste("input()\nprint(max(map(int, input().split())))\n");
  await eventually(async () => assert.match(await user.address(), /#new$/));
  await user.reload();
  assert.equal(await page.inputValue("#maker-correct-language"), "python");
  assert.deepEqual(await user.violations(), []);
  await page.click("#maker-save");
  await user.sees("#statement h2", 'The "largest": 최댓값');

  await write(user, "input()\nprint(max(input().split()))\n");
  assert.match(await verdictOf(user), /^Wrong answer/);
  const [input] = await blocksOf(user);
  assert.match(input, /^2\n\d+ \d+$/);
  await page.click("#ask-for-help");
  await user.sees("#dialog-body", /can read the problem’s right solution/);
  const friend = await onOneCore(t, {}, await page.inputValue("#share-link"));
  await friend.sees("#verdict", "Said to fail on this input");
  assert.deepEqual(await blocksOf(friend), [input]);
  await eventually(async () => assert.match(await friend.address(), /#own\/\d+$/));

  await user.press("Escape");
  await page.click("#pane-problem");
  const { bytes } = await user.download(() => page.click("#save-problem"));
  assert.deepEqual(Object.keys(await unzipped(bytes)), [
    "metadata.yaml",
    "correct.py",
    "generator.py",
  ]);
  await page.click("#edit-problem");
  await page.fill("#maker-title", "Largest");
  await page.click("#maker-save");
  await user.sees("#statement h2", "Largest");
  assert.equal((await codeOf(user))[1], "print(max(input().split()))");
  await page.click("#problems");
  assert.equal(await page.locator('[data-problem^="own/"]').count(), 1);
});

test("the command's link opens a wrong program with its input, for a folder and for a game", async (t) => {
  const program = join(folderOf({ "a.py": "print(1)\r\n" }), "a.py");
  for (const [problem, input] of [
    [folderOf({ "1.in": "5", "1.out": "7" }), "5"],
    ["stone-towers", "3"],
  ]) {
    const link = JSON.parse(
      run(NIMBELL, ["check", problem, program, "--json", "--base", SITE]).stdout,
    ).program_link;
    const user = await onOneCore(t, {}, link);
    await user.sees("#check-result .input", input);
    await user.page.click("#run-claimed");
    await user.page.waitForSelector("#trail", { timeout: CHECK_PATIENCE_MS });
    await user.sees("#trail .sentence", "It printed 1.");
  }
});

test("each example opens under its card's title, and one takes any winning move", async (t) => {
  const user = await onOneCore(t, { locale: "ko-KR" });
  for (const name of ["card-queue", "five-fruit", "winning-move"]) {
    await user.page.click("#problems");
    const title = await user.text(`[data-problem="example/${name}"] b`);
    await user.page.click(`[data-problem="example/${name}"]`);
    await user.sees("#statement h2", title);
    await user.sees(".prose h3", "입력");
  }
  await write(user, LAST_PILE);
  assert.match(await verdictOf(user), /^맞았습니다/);
  await user.page.click("#by-command summary");
  const { bytes } = await user.download(() => user.page.click("#save-tests"));
  assert.equal((await unzipped(bytes))["001-given.in"].toString(), "3\n3 5 7\n");
});

test("a site's collection is found by number or title, and only what is opened is downloaded", async (t) => {
  const out = scratchFolder();
  const problems = {
    "1158/metadata.yaml": "title: 요세푸스 문제",
    "9657/metadata.yaml": "title: Rival",
    LICENSE: "Terms",
  };
  for (const [name, text] of Object.entries(SUM_PAIRS))
    Object.assign(problems, { [`1158/${name}`]: text, [`9657/${name}`]: text });
  succeed(NIMBELL, ["pack", folderOf(problems), "--out", out]);
  const page = await newPage(t, BLANK);
  const fetched: string[] = [];
  await page.route("**/dist/problems/*", (route) => {
    fetched.push(route.request().url().split("/").at(-1));
    return route.fulfill({ path: join(out, fetched.at(-1)) });
  });

  const user = await new Visitor(page).go(`${SITE}#9657`);
  await user.until({ game: "stone-game-3" });
  assert.deepEqual(fetched, []);
  await page.click("#problems");
  await page.fill("#problem-search", "요세푸스");
  await page.click('[data-problem="problem/1158"]');
  await user.sees("#statement h2", "요세푸스 문제");
  assert.equal(await user.address(), `${SITE}#1158`);
  assert.deepEqual(
    fetched.map((name) => name.split(".")[1]),
    ["json", "piece"],
  );
  await user.reload();
  await user.sees("#statement a", "Licence");
  await page.goto(`${SITE}#problem/9657`);
  await user.sees("#statement h2", "Rival");
  await page.goto(`${SITE}#1159`);
  await user.sees("#error", /Problem 1159 is unknown here/);
});

test("a problem and its code go along in the file of saved work", async (t) => {
  const user = await visit(t, BLANK);
  await dropProblem(
    user,
    { ...SUM_PAIRS, "statement.txt": Buffer.from("b4f5c7cfb1e2", "hex") },
    "sum",
  );
  await write(user, SUM);
  await user.page.click("#show-work-code");
  const { name, bytes } = await user.download(() => user.page.click("#work-save"));

  const other = await visit(t, BLANK);
  await other.drop("body", name, bytes);
  await other.sees("#work-status", "The work in that file is now here.");
  await other.page.goto(await user.address());
  await other.reload();
  await other.sees(".prose", "더하기");
  await eventually(async () => assert.equal((await codeOf(other))[0], SUM.trim()));
});

test("problems as they were first stored still open", async (t) => {
  const page = await newPage(t, BLANK);
  const zip = await zipOf(FIXTURE.database.files);
  await page.route("**/problems/collection.json", (route) =>
    route.fulfill({ json: FIXTURE.collection }),
  );
  await page.route("**/problems/1.piece", (route) => route.fulfill({ body: zip.subarray(0, 50) }));
  await page.route("**/problems/2.piece", (route) => route.fulfill({ body: zip.subarray(50) }));
  const user = await new Visitor(page).go(`${SITE}#1000`);
  await user.sees("#statement .input", "1 2");

  await page.evaluate(async ({ storage, database: { id, name, files } }) => {
    for (const [key, value] of Object.entries(storage))
      localStorage.setItem(key, JSON.stringify(value));
    const request = indexedDB.open("nimbell.problems");
    request.onupgradeneeded = () => request.result.createObjectStore("files");
    await new Promise((onsuccess) => Object.assign(request, { onsuccess }));
    const stored = Object.entries(files).map(([path, text]) => ({
      path,
      bytes: new TextEncoder().encode(text),
      isLink: false,
    }));
    const transaction = request.result.transaction("files", "readwrite");
    transaction.objectStore("files").put({ version: 1, name, files: stored }, id);
    await new Promise((oncomplete) => Object.assign(transaction, { oncomplete }));
  }, FIXTURE);
  await user.choose(FIXTURE.database.id);
  await user.sees("#statement h2", "Stored");
  await page.goto(`${SITE}#new`);
  assert.equal(await page.inputValue("#maker-title"), "Unfinished");

  await page.goto(`${SITE}#${FIXTURE.link}`);
  await user.sees("#verdict", "Said to fail on this input");
  await user.sees("#problems .narrow", "Linked");
  await user.drop("body", "nimbell-work.json", Buffer.from(JSON.stringify(FIXTURE.work)));
  await user.sees("#work-status", "The work in that file is now here.");
  await user.press("Escape");
  await user.page.click("#problems");
  await user.sees("#chapters", /Saved/);
});
