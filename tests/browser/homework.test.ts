// Homework from the teacher's link to the student's zip, and back.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { STONES, STONES_WITHOUT_4, unzipped, zipOf } from "../support/class.ts";
import { folderOf, NIMBELL, run } from "../support/command.ts";
import { filesIn, SUM, SUM_PAIRS } from "../support/problems.ts";
import { blocksOf, onOneCore, showsCode, verdictOf, verdictOn, write } from "./my-code.ts";
import { hasRows } from "./teacher.ts";
import { PHONE, SITE, type Visitor } from "./visitor.ts";

const HALVES = "n = int(input())\nprint(n // 2, n - n // 2)\n";

async function setHomework({ page }: Visitor, title: string, ...queries: string[]): Promise<void> {
  await page.click("#problems");
  await page.click("#set-homework");
  await page.fill("#homework-title", title);
  for (const query of queries) {
    await page.fill("#homework-search", query);
    await page.press("#homework-search", "Enter");
  }
}

async function handIn(student: Visitor, name: string) {
  await student.page.click("#hand-in");
  await student.page.fill("#student-name", name);
  const zip = await student.download(() => student.page.click("#save-hand-in"));
  await student.press("Escape");
  return zip;
}

test("one link goes out, and one zip comes back into the table", async (t) => {
  const teacher = await onOneCore(t);
  await teacher.drop(
    "body",
    "Halves.zip",
    await zipOf({ ...filesIn("tests/problems/python"), "README.md": "# Halves" }),
  );
  await teacher.sees("#statement h2", "Halves");
  await setHomework(teacher, "Week <8>", "9657", "Stone game", "Halves");
  await teacher.page.click("#homework-chosen li:nth-child(2) button");
  await teacher.page.keyboard.type("1, x");
  await teacher.page.click("#homework-set");
  await teacher.sees("#homework-error", /x/);
  assert.deepEqual(await teacher.violations(), []);
  await teacher.page.fill("#homework-chosen li:nth-child(2) input", "1, 2");
  await teacher.page.click("#homework-set");
  const link = await teacher.page.inputValue("#share-link");
  await teacher.press("Escape");

  const student = await onOneCore(t, {}, link);
  const { page } = student;
  await student.sees("#statement h2", "Stone game 3");
  await student.sees("#homework-passed", "0 of 3 passed");
  await write(student, STONES);
  assert.match(await verdictOn(student, "7"), /^Right/);
  assert.deepEqual(await blocksOf(student), ["7", "CY"]);
  assert.match(await verdictOf(student), /^Accepted/);
  assert.ok(await page.isHidden("#show-model"));
  await page.click("#next-problem");
  await student.sees("#statement h2", "Stone game (1,2)");
  await write(student, STONES_WITHOUT_4);
  assert.match(await verdictOf(student), /^Wrong answer/);
  assert.ok(await page.isHidden("#sizes"));
  await page.click("#homework [data-problem^=own]");
  await student.sees("#statement h2", "Halves");
  assert.ok(await page.isHidden("#save-problem"));
  await write(student, HALVES);
  await student.reload();
  await student.sees("#homework-passed", "1 of 3 passed");
  assert.deepEqual(await student.violations(), []);
  const first = await handIn(student, " 김 철수 ");
  assert.equal(first.name, "김 철수 - Week _8_.zip");
  const files = await unzipped(first.bytes);
  assert.deepEqual(Object.keys(files), [
    "9657.py",
    "Stone game (1,2).py",
    "Halves.py",
    "nimbell-handin.txt",
  ]);
  assert.doesNotMatch(files["nimbell-handin.txt"].toString(), /pass/);

  await page.click("#homework [data-problem=stone-game]");
  await write(student, 'print("SK" if int(input()) % 3 else "CY")\n');
  const second = await handIn(student, "김 철수");
  await page.click("#play");
  await student.until({ hidden: true });

  // The later one counts, though it comes first and is called otherwise.
  await setHomework(teacher, "Week 9", "nim");
  await teacher.page.click("#homework-set");
  await teacher.page.waitForSelector("#share-link");
  await teacher.press("Escape");
  await teacher.drop(
    "body",
    "all.zip",
    await zipOf({ "a.zip": second.bytes, "b.zip": first.bytes }),
  );
  await hasRows(teacher, ["김 철수 | second hand-in | ✓ Passed | ✓ Passed | ✓ Passed | 3 of 3"]);
  await teacher.sees("#marking-title", "Week <8>");
  await teacher.page.click("#share");
  await teacher.page.waitForSelector("dialog[open]");
  assert.equal(await teacher.page.inputValue("#share-link"), link);

  // The command has only the judge's rules for Stone game here, so that program is left alone.
  const cwd = folderOf({ "a.zip": first.bytes });
  const marks = JSON.parse(run(NIMBELL, ["mark", "9657,9655", "a.zip", "--json"], { cwd }).stdout);
  assert.deepEqual(
    marks.map(({ student: name, problem, verdict }) => `${name} ${problem} ${verdict}`),
    ["김 철수 stone-game-3 pass", "김 철수 null skipped", "김 철수 null skipped"],
  );
});

test("what is too large for a link is one file, and a hand-in finds its problems by itself", async (t) => {
  const teacher = await onOneCore(t);
  const statement = `# Adding\n\n${randomBytes(40_000).toString("hex")}`;
  await teacher.drop("body", "a.zip", await zipOf({ ...SUM_PAIRS, "README.md": statement }));
  await teacher.sees("#statement h2", "Adding");
  await setHomework(teacher, "큰 과제", "Adding", "nim");
  await teacher.page.click("#homework-set");
  const file = await teacher.download(() => teacher.page.click("#share-file"));
  assert.equal(await teacher.page.locator("#share-link").count(), 0);

  const student = await onOneCore(t, PHONE);
  await student.drop("body", file.name, file.bytes.subarray(0, 1000));
  await student.sees("dialog p", /damaged/);
  await student.press("Escape");
  await student.drop("body", file.name, Buffer.from(`\ufeff${file.bytes}`, "utf16le"));
  await student.sees("#statement h2", "Adding");
  await write(student, SUM);
  const { name, bytes } = await handIn(student, "lee");
  await student.page.click("#close-homework");
  await student.page.click("dialog .choice");
  assert.ok(await student.page.isHidden("#homework"));
  await student.drop("body", name, bytes);
  await hasRows(student, ["lee | ✓ Passed | Not handed in | 1 of 2"]);
  await student.sees("#marking-title", "큰 과제");
});

test("numbers in the address are homework too, and a stored link opens as ever", async (t) => {
  const user = await onOneCore(t, {}, `${SITE}#11694%2Cstone-game`);
  await user.sees("#homework", /^Homework0 of 2 passed×116949655Hand in$/);
  await user.page.click("#share");
  await user.page.waitForSelector("#share-qr");
  await user.press("Escape");
  await user.go(`${SITE}#9657,99999`);
  await user.sees("dialog p", "This site has no problem “99999”.");
  const { fragment } = JSON.parse(readFileSync("tests/fixtures/homework.json", "utf8"));
  await user.go(`${SITE}#${fragment}`);
  await user.sees("#homework", /^Week 80 of 2 passed×9657Stone game \(1,2\)Hand in$/);

  // Its own rules have code of their own.
  await user.page.click("#homework [data-problem=stone-game]");
  await write(user, STONES);
  await user.go(`${SITE}#9655,11694`);
  await user.sees("#statement h2", "Stone game");
  await write(user, HALVES);
  await user.go(`${SITE}#${fragment}`);
  await user.page.click("#homework [data-problem=stone-game]");
  await showsCode(user, STONES);
});
