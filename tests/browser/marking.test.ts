// The table of students by problems.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  ENDLESS,
  MISERE,
  notebookOf,
  RIGHT,
  STONES,
  STONES_WITHOUT_4,
  unzipped,
  zipFromWindows,
  zipOf,
  zipThatClaims,
  zipWithWrongChecksum,
} from "../support/class.ts";
import { folderOf } from "../support/command.ts";
import { inMyCode, onOneCore, showsCode, write } from "./my-code.ts";
import { hasRows, rowsOf, storedMarks } from "./teacher.ts";
import { PHONE, SITE, Visitor } from "./visitor.ts";
import { CHECK_PATIENCE_MS, eventually } from "./waiting.ts";

const OWN = "print('my own')";

test("a class's zip becomes a table, whose cells open without touching one's own code", async (t) => {
  const user = await onOneCore(t, {}, `${SITE}#9657,11694`);
  const { page } = user;
  await user.sees("#statement h2", "Stone game 3");
  await write(user, OWN);
  const files = {
    "week/HHCCHH/9657.py": STONES_WITHOUT_4.replaceAll("\n", "\r\n"),
    "week/HHCCHH/11694.ipynb": notebookOf("%time\n", MISERE),
    "week/HHCCHH/venv/lib/9657.py": "(",
    "week/=b/boj9657.py.txt": `${STONES_WITHOUT_4}#`,
    "week/=b/main.py": MISERE,
    "week/na/<i>.hwp": "",
  };
  await user.drop("#code", "all.zip", await zipFromWindows(files));
  const rows = [
    "b | Wrong answer | Unclear | 0 of 2",
    "na | nothing to mark | Not handed in | Not handed in | 0 of 2",
    "홍창호 | Wrong answer | ✓ Passed | 1 of 2",
  ];
  await hasRows(user, rows);
  assert.deepEqual(await user.violations(), []);
  await user.sees("#to-explain h4", "Stone game 3 · 2 students");
  await user.sees("#marking-main > .hint", /passed over \(1\): venv$/);

  await page.click("#marking-questions li button");
  await page.selectOption("#marking-problem", "misere-nim");
  await page.click("#marking-apply");
  rows[0] = "b | Wrong answer | ✓ Passed | 1 of 2";
  await hasRows(user, rows);

  const csv = (await user.download(() => page.click("#marking-csv"))).bytes.toString();
  assert.deepEqual(csv.match(/^\ufeff?"[^"]+",("[^"]+",){3}/gm), [
    '\ufeff"Student","Stone game 3","Misère Nim","Passed",',
    '"b","Wrong answer","Passed","1",',
    '"na","Not handed in","Not handed in","0",',
    '"홍창호","Wrong answer","Passed","1",',
  ]);
  const marks = JSON.parse(
    (await user.download(() => page.click("#marking-json"))).bytes.toString(),
  );
  const mark = marks.find(({ file }) => file === "all.zip/week/홍창호/9657.py");
  assert.partialDeepStrictEqual(mark, { student: "홍창호", problem: "stone-game-3" });
  await user.sees("#marking-seed", `Seed ${mark.seed}`);
  const feedback = await unzipped(
    (await user.download(() => page.click("#marking-feedback"))).bytes,
  );
  assert.deepEqual(Object.keys(feedback), ["b.txt", "na.txt", "홍창호.txt"]);
  assert.ok(feedback["홍창호.txt"].toString().includes(mark.feedback));

  await page.click("#cell-2-1");
  await user.sees("#verdict", /^Accepted/);
  await page.goBack();
  await page.click("#cell-2-0");
  await showsCode(user, STONES_WITHOUT_4);
  await user.reload();
  await user.sees("#verdict", /^Wrong answer/);
  assert.ok(await page.isVisible("#step-through"));
  assert.ok(await page.isHidden("#check-stale"));
  await page.click(".cm-content");
  await page.keyboard.type("# changed");
  await page.goBack();
  await hasRows(user, rows);
  await page.click("#marking-leave");
  await showsCode(user, OWN);
  assert.equal(await user.text("#check-result"), "");
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /changed|% 2/);
});

test("a closed tab loses nothing, marking goes on, and deleting leaves nothing", async (t) => {
  const first = await inMyCode(t, OWN, "17080", PHONE);
  const folder = folderOf({ "a/main.js": "(", "b/main.js": ENDLESS, "b/.git/c.py": "" });
  await first.page.click("#mark-many");
  await first.page.setInputFiles("#marking-folder", folder);
  await first.sees("#marking-doing", /^2 of 2/);
  await first.page.click("#marking-cancel");
  await hasRows(first, ["a | Compile error | 0 of 1", "b | Not checked | 0 of 1"]);
  const seed = await first.text("#marking-seed");
  await first.page.click("#marking-go-on");
  await first.sees("#marking-doing", /^2 of 2/);

  const user = new Visitor(await first.page.context().newPage());
  await first.page.close();
  await user.go();
  await user.page.click("#problems");
  await user.page.click('#chapters [href^="#marks/"]');
  await user.sees("#marking-doing", /^2 of 2/);
  await hasRows(user, ["a | Compile error | 0 of 1", "b | Time limit | 0 of 1"]);
  assert.equal(await user.text("#marking-seed"), seed);
  assert.equal(await user.page.evaluate(() => document.documentElement.scrollWidth), 360);

  await user.page.click("#student-1");
  await user.page.click("#remove-student");
  await user.page.click("dialog .choice");
  await hasRows(user, ["a | Compile error | 0 of 1"]);
  assert.deepEqual(await storedMarks(user), ["result", "rows"]);
  await user.page.click("#marking-delete");
  await user.page.click("dialog .choice");
  await showsCode(user, OWN);
  assert.deepEqual(await storedMarks(user), []);
  assert.doesNotMatch(await user.page.evaluate(() => Object.keys(localStorage).join()), /table/);
});

test("a program whose check has twice not ended is not begun a third time", async (t) => {
  const user = await inMyCode(t, OWN);
  await user.page.click("#mark-many");
  await user.drop("#marking", "all.zip", await zipOf({ "a.js": ENDLESS, "b.js": "(" }));
  for (let starts = 0; starts < 2; starts++) {
    await user.sees("#marking-doing", /^1 of 2: Test/);
    await user.reload();
  }
  await hasRows(user, ["a | No verdict | 0 of 1", "b | Compile error | 0 of 1"]);
  await user.sees("#marking-unmarked li p", /tab closed twice/);
});

test("late files join the table from Play, and an unchanged program is not checked again", async (t) => {
  const user = await inMyCode(t, OWN, "9657");
  const { page } = user;
  const zip = (kim: string) => zipOf({ "kim/9657.py": kim, "kim/11694.py": MISERE });
  await user.drop("#code", "all.zip", await zip(STONES_WITHOUT_4));
  await hasRows(user, ["kim | Wrong answer | 0 of 1"]);
  await page.click("#mark-misere-nim");
  await hasRows(user, ["kim | Wrong answer | ✓ Passed | 1 of 2"]);
  await user.drop("#marking", "late.zip", await zip(STONES));
  const rows = ["kim | second hand-in | ✓ Passed | ✓ Passed | 2 of 2"];
  await hasRows(user, rows);

  // From here on no program could run.
  await page.evaluate(() => caches.delete("nimbell.tools"));
  await page.route(/python|pyodide/, (route) => route.abort());
  for (const name of ["9657.py", "9657 (2).py"]) {
    await page.click("#play");
    await user.until({ view: "play" });
    await eventually(async () => assert.doesNotMatch(await user.address(), /marks/));
    await user.reload();
    await user.drop("body", "9657.py", Buffer.from(STONES));
    rows.push(`${name} | no name | ✓ Passed | Not handed in | 1 of 2`);
    await hasRows(user, rows.toSorted());
  }
  await page.click("#marking-leave");
  await showsCode(user, OWN);
});

test("another seed marks again, and a class list shows who has handed in nothing", async (t) => {
  const user = await inMyCode(t, OWN, "9657");
  const { page } = user;
  await page.click("#mark-many");
  await page.click("#marking-add-names");
  await page.fill("#class-names", "kim\n\n lee \n");
  await page.click("#marking-apply");
  // It is right on the public tests, which have no 500.
  await user.drop("#marking", "kim.py", Buffer.from(STONES.replace("if n", "if n == 500 or n")));
  await eventually(async () =>
    assert.equal((await rowsOf(user))[1], "lee | handed in nothing | Not handed in | 0 of 1"),
  );
  for (const [seed, cell] of [
    ["100043", "Wrong answer | 0"],
    ["1", "✓ Passed | 1"],
  ]) {
    await page.click("#marking-seed");
    await page.fill("#marking-seed-field", seed);
    await page.click("#marking-apply");
    await user.sees("#marking-seed", `Seed ${seed}`);
    await hasRows(user, [`kim | ${cell} of 1`, "lee | handed in nothing | Not handed in | 0 of 1"]);
  }
});

test("a file that is dropped while the table is still loading goes into the table", async (t) => {
  const user = await inMyCode(t, OWN);
  const held = Promise.withResolvers<void>();
  await user.page.route(/marking.*\.wasm/, (route) => held.promise.then(() => route.continue()));
  await user.page.click("#mark-many");
  await user.drop("#app", "a.js", Buffer.from("("));
  held.resolve();
  await hasRows(user, ["a | Compile error | 0 of 1"]);
  await user.page.click("#marking-leave");
  await showsCode(user, OWN);
});

test("a damaged or oversized hand-in gets no verdict, and spoils nothing for the rest", async (t) => {
  const user = await inMyCode(t, OWN);
  const files = {
    "cut.zip": (await zipOf({ "a.js": RIGHT })).subarray(0, 60),
    "film.zip": await zipThatClaims(2 ** 31, "film.mp4", ""),
    "lying.zip": await zipThatClaims(40, "a.js", RIGHT),
    "many.zip": await zipOf(
      Object.fromEntries(Array.from({ length: 101 }, (_, at) => [`main${at}/main.js`, RIGHT])),
    ),
    "sum.zip": await zipWithWrongChecksum("a.js", RIGHT),
    "well.js": "(",
  };
  await user.drop("#code", "all.zip", await zipOf(files));
  const without = (name: string, cell = "No verdict") =>
    `${name} | nothing to mark | ${cell} | 0 of 1`;
  await hasRows(user, [
    without("cut"),
    without("film", "Not handed in"),
    ...["lying", "many", "sum"].map((name) => without(name)),
    "well | Compile error | 0 of 1",
  ]);
});

test("a table as it was first stored still opens, with its results", async (t) => {
  const { localStorage: texts, marks } = JSON.parse(
    readFileSync("tests/fixtures/homework.json", "utf8"),
  );
  const user = await onOneCore(t);
  await user.page.route(/python|pyodide/, (route) => route.abort());
  await user.page.evaluate(
    async ([stored, entries]) => {
      Object.assign(localStorage, stored);
      const request = indexedDB.open("nimbell.marks");
      request.onupgradeneeded = () => {
        const store = request.result.createObjectStore("marks");
        for (const [key, value] of entries) store.put(value, key);
      };
      await new Promise((onsuccess) => Object.assign(request, { onsuccess }));
    },
    [texts, marks],
  );
  await user.page.click("#problems");
  await user.page.click('#chapters [href^="#marks/"]');
  await hasRows(user, ["김 철수 | Wrong answer | Not handed in | 0 of 2"]);
  await user.page.click("#cell-0-0");
  await user.page.click("#step-through");
  await user.page.waitForSelector("#steps-note code", { timeout: CHECK_PATIENCE_MS });
  await user.page.click("#problems");
  await user.page.click('#chapters [href^="#homework/"]');
  await user.sees("#homework b", "Week 8");
});
