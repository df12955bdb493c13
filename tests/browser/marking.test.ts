// Marking a group's files, sharing code, and the model solutions.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type TestContext, test } from "node:test";
import {
  CRASHES,
  ENDLESS,
  RIGHT,
  zipFromWindows,
  zipOf,
  zipThatClaims,
  zipWithWrongChecksum,
} from "../support/class.ts";
import { nimbell, scratchFolder } from "../support/command.ts";
import { halliGalli, towersInPython } from "../support/programs.ts";
import { pretendCores } from "./chromium.ts";
import { verdictOf } from "./my-code.ts";
import { BLANK, newPage, type Options, PHONE, SITE, Visitor } from "./visitor.ts";
import { CHECK_PATIENCE_MS, eventually } from "./waiting.ts";

const OWN = "print('my own')";
const PATIENT = { timeout: CHECK_PATIENCE_MS };
const ODD_LOSES = "n = int(input())\nwins = n % 2 == 0\nprint(1 if wins else 2)\n";

const codeOf = async ({ page }: Visitor) =>
  (await page.locator(".cm-line").allTextContents()).join("\n");
const showsCode = (user: Visitor, source: string) =>
  eventually(async () => assert.equal(await codeOf(user), source));

async function inMyCode(t: TestContext, source: string, problem = "17080", options: Options = {}) {
  const page = await newPage(t, { ...BLANK, ...options });
  await page.addInitScript(pretendCores, 1);
  const user = await new Visitor(page).go(`${SITE}#${problem}`);
  await page.click("#check-my-code");
  await page.click(".cm-content");
  await user.paste(source);
  return user;
}

/** Each group's title and files, once nothing is being done. */
async function groupsOf({ page }: Visitor): Promise<string[]> {
  await page.waitForSelector("#marks");
  await page.waitForSelector("#marking-progress", { ...PATIENT, state: "hidden" });
  return page.$$eval("#marks tbody", (bodies) =>
    bodies.map((body) =>
      [...body.querySelectorAll("tr > :first-child")]
        .map(({ textContent }) => textContent)
        .join(" | "),
    ),
  );
}

test("a zip from Windows becomes a table, whose rows open without touching one's own code", async (t) => {
  const user = await inMyCode(t, OWN);
  const { page } = user;
  const files = {
    "KKCCSS.py": ODD_LOSES.replaceAll("\n", "\r\n"),
    "=b.py": ODD_LOSES,
    "endless.js": ENDLESS,
    "crash.js": CRASHES,
    "<i>.txt": "",
  };
  await user.drop("#code", "all.zip", await zipFromWindows(files));
  const groups = await groupsOf(user);
  assert.match(groups[0], /\(2\) \| all\.zip\/김철수\.py \| all\.zip\/=b\.py$/);
  assert.deepEqual(groups.slice(1), [
    "Time limit (1) | all.zip/endless.js",
    "Crash (1) | all.zip/crash.js",
    "Skipped (1) | all.zip/<i>.txt",
  ]);
  assert.deepEqual(await user.violations(), []);

  const rows = JSON.parse(
    (await user.download(() => page.click("#marking-json"))).bytes.toString(),
  );
  const { total } = rows[1];
  assert.partialDeepStrictEqual(rows[1], {
    file: "all.zip/김철수.py",
    language: "python",
    mistake: "odd-n-loses",
  });
  assert.partialDeepStrictEqual(rows[4], { verdict: "crash", line: 3 });
  assert.equal(rows[4].passed + rows[4].not_judged, total - 1);
  const csv = (await user.download(() => page.click("#marking-csv"))).bytes;
  assert.deepEqual([...csv.subarray(0, 4)], [0xef, 0xbb, 0xbf, 0x22]);

  await page.click("#feedback-1");
  await page.click("#feedback-copy");
  await eventually(async () =>
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), rows[1].feedback),
  );
  await user.press("Escape");

  await page.click("#open-row-1");
  await showsCode(user, ODD_LOSES);
  assert.match(await user.text("#verdict"), /^Wrong answer/);
  assert.ok(await page.isHidden("#check-stale"));
  await page.click(".cm-content");
  await page.keyboard.type("# changed");
  await page.click("#guest-leave");
  await page.click("#marking-leave");
  await showsCode(user, OWN);
  assert.equal(await user.text("#check-result"), "");
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /changed|wins/);
});

test("Cancel keeps what is done, and the rest can follow", async (t) => {
  const user = await inMyCode(t, OWN, "17080", PHONE);
  const { page } = user;
  const folder = join(scratchFolder(), "class");
  mkdirSync(join(folder, ".git"), { recursive: true });
  for (const [name, text] of Object.entries({
    "1.js": "(",
    "2.js": ENDLESS,
    ".git/a": "",
    ".git/b.py": "",
  }))
    writeFileSync(join(folder, name), text);
  await page.click("#mark-many");
  await page.setInputFiles("#marking-folder", folder);
  await user.sees("#marking-doing", /^2 of 2/);
  await page.click("#marking-cancel");
  assert.deepEqual(await groupsOf(user), [
    "Compile error (1) | class/1.js",
    "Not checked (1) | class/2.js",
    "Skipped (1) | class/.git",
  ]);
  await page.click("#marking-go-on");
  assert.equal((await groupsOf(user))[1], "Time limit (1) | class/2.js");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("a file that is dropped while the table is still loading goes into the table", async (t) => {
  const user = await inMyCode(t, OWN);
  const held = Promise.withResolvers<void>();
  await user.page.route(/marking.*\.wasm/, (route) => held.promise.then(() => route.continue()));
  await user.page.click("#mark-many");
  await user.drop("#app", "a.js", Buffer.from("("));
  held.resolve();
  assert.deepEqual(await groupsOf(user), ["Compile error (1) | a.js"]);
  await user.page.click("#marking-leave");
  await showsCode(user, OWN);
});

test("a damaged zip gets no verdict, and too much is refused with the table as it was", async (t) => {
  const user = await inMyCode(t, OWN);
  const damaged = {
    "cut.zip": (await zipOf({ "a.js": RIGHT })).subarray(0, 60),
    "lying.zip": await zipThatClaims(40, "a.js", RIGHT),
    "sum.zip": await zipWithWrongChecksum("a.js", RIGHT),
  };
  await user.drop("#code", "all.zip", await zipOf(damaged));
  const before = await groupsOf(user);
  assert.deepEqual(before, [
    "No verdict (3) | all.zip/cut.zip | all.zip/lying.zip/a.js | all.zip/sum.zip/a.js",
  ]);
  await user.drop(
    "#marking",
    "more.zip",
    await zipOf({ "a.txt": "", "b.zip": await zipThatClaims(2 ** 31, "zeros", "") }),
  );
  await user.sees("#marking-trouble", /more than 100 MB/);
  assert.deepEqual(await groupsOf(user), before);
});

test("a link brings someone's code and its failing input, and runs nothing unasked", async (t) => {
  const sender = await inMyCode(t, `# 한글 주석\n${ODD_LOSES}`);
  await verdictOf(sender);
  const failing = await sender.text("#check-result .input");
  await sender.page.click("#share-code");
  const link = await sender.page.inputValue("#share-link");
  assert.match(link, /#n2[0-9A-Za-z]+$/);
  assert.match(await sender.address(), /#n1\w{1,40}$/);
  assert.equal(nimbell(["show", link]).stdout.trim(), failing);

  const helper = await inMyCode(t, OWN);
  await helper.page.goto("about:blank");
  await helper.go(link);
  await showsCode(helper, `# 한글 주석\n${ODD_LOSES}`);
  assert.match(await helper.text("#guest"), /someone else’s code/);
  assert.equal(await helper.page.innerText("#verdict"), "Said to fail on this input");
  assert.equal((await helper.text("#check-result .input")).trim(), failing);
  assert.match(await helper.address(), /#n1\w{1,40}$/);
  assert.equal(await helper.page.locator("iframe").count(), 0);
  assert.deepEqual(await helper.violations(), []);
  await helper.page.click("#run-claimed");
  await helper.page.waitForSelector("#verdict.bad", PATIENT);
  assert.match(await helper.text("#verdict"), /^Wrong answer/);
  await eventually(async () => assert.ok(await helper.page.evaluate(() => history.state.visiting)));
  await helper.reload();
  await showsCode(helper, `# 한글 주석\n${ODD_LOSES}`);
  await helper.page.click("#guest-leave");
  await showsCode(helper, OWN);

  await helper.page.click("#play");
  await helper.paste(link.slice(0, -3));
  await helper.sees("#error", /cut off/);
  await helper.paste(link);
  await helper.sees("#guest-note", /someone else’s code/);
  await helper.until({ view: "code" });
});

test("a program of 60 lines fits a chat message, and a stored link opens as ever", async (t) => {
  const source = halliGalli("cpp").split("\n").slice(0, 60).join("\n");
  assert.equal(source.split("\n").length, 60);
  const user = await inMyCode(t, source, "20923");
  await user.page.click("#share-code");
  const { length } = await user.page.inputValue("#share-link");
  assert.ok(length < 2000, `${length} characters`);
  await user.press("Escape");

  for (const { fragment, game, language, source } of JSON.parse(
    readFileSync("tests/fixtures/code-links.json", "utf8"),
  )) {
    await user.go(`${SITE}#${fragment}`);
    await showsCode(user, source);
    assert.equal(await user.page.inputValue("#code-language"), language);
    await user.until({ game });
  }
});

test("after a pass there is a model solution in the same language, which passes too", async (t) => {
  const user = await inMyCode(t, ODD_LOSES);
  await verdictOf(user);
  assert.ok(await user.page.isHidden("#show-model"));
  await user.page.click(".cm-content");
  await user.press("ControlOrMeta+KeyA");
  await user.paste(towersInPython());
  assert.match(await verdictOf(user), /^Accepted/);
  await user.page.click("#show-model");
  await showsCode(user, readFileSync("core/games/stone_towers/models/stone-towers.py", "utf8"));
  assert.match(await verdictOf(user), /^Accepted/);
  await user.page.click("#guest-leave");
  await showsCode(user, towersInPython());
});
