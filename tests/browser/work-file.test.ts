// All of a user's work as one file, saved on one device and opened on another.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pasteInPage } from "./chromium.ts";
import { BLANK, type Visitor, visit } from "./visitor.ts";

// Users hold files like this. It must open in every release.
const FIXTURE = readFileSync("tests/fixtures/work.json", "utf8");

async function showDialog({ page }: Visitor): Promise<void> {
  await page.click("#problems");
  await page.click("#show-work");
}

async function pick(user: Visitor, buffer: Buffer, outcome: RegExp): Promise<void> {
  await user.page.evaluate(() => document.getElementById("work-status")?.replaceChildren());
  await user.page.setInputFiles("#work-file", { name: "any.txt", mimeType: "text/plain", buffer });
  await user.sees("#work-status", outcome);
}

/** Without the times, which each saving sets anew. */
async function savedWork(user: Visitor) {
  const { bytes } = await user.download(() => user.page.click("#work-save"));
  return JSON.parse(bytes.toString(), (key, value) =>
    key === "time" || key === "lineage" ? undefined : value,
  );
}

const storageOf = ({ page }: Visitor) => page.evaluate(() => ({ ...localStorage }));

test("a file of version 1 opens whole, keeps what it replaces, and may be opened twice", async (t) => {
  const user = await visit(t, BLANK);
  const { page } = user;
  await user.choose("fimber");
  await page.fill("#input", "my input");
  await page.click("#check-my-code");
  await page.fill(".cm-content", "int mine;");
  await page.evaluate(() => localStorage.setItem("nimbell.v1.lesson", '"winning/mark"'));
  await user.drop("#code", "nimbell-work (1).json", Buffer.from(FIXTURE));
  await user.sees("#work-status", /now here/);
  assert.deepEqual(await user.violations(), []);
  await user.sees(".cm-content", "print(1)  # 핌버");
  const once = await storageOf(user);
  await pick(user, Buffer.from(FIXTURE), /now here/);
  assert.deepEqual(await storageOf(user), once);
  assert.equal(once["nimbell.v1.lesson"], '"winning/mark"');
  assert.equal(once["nimbell.v1.learnt.winning/mark"], "true");

  await user.reload();
  const rows = () => page.locator(".choice code").allTextContents();
  await page.click("#show-kept-code");
  assert.deepEqual((await rows()).sort(), ["int mine;", "int old;"]);
  await user.press("Escape");
  await page.click("#play");
  await user.until({ game: "fimber", moves: "1,3,4", answer: "cubelover" });
  await page.click("#show-kept");
  assert.deepEqual((await rows()).sort(), ["15", "my input"]);
  await user.press("Escape");
  await user.choose("halli-galli");
  assert.equal(await user.input(), "# 내 입력\n1 1\n5 2");
  await page.click("#problems");
  assert.equal(await page.locator('[data-problem="stone-towers"] .passed').count(), 1);
});

test("all the work reaches another device, also as Windows saves the file again", async (t) => {
  const home = await visit(t, BLANK);
  for (const text of ["# 하나\n1\n4", "1\n5"]) await home.paste(text);
  await home.page.click("#check-my-code");
  await home.page.fill(".cm-content", "print('둘 🎲')");
  await home.page.evaluate(() => localStorage.setItem("nimbell.v1.of-a-later-release", "[1]"));
  await home.page.click("#show-work-code");
  const { name, bytes } = await home.download(() => home.page.click("#work-save"));
  assert.match(name, /^nimbell-work-\d{4}-\d\d-\d\d\.json$/);
  const work = await savedWork(home);
  assert.partialDeepStrictEqual(work, {
    inputs: { present: [{ text: "1\n5" }], earlier: [{ text: "# 하나\n1\n4" }] },
    code: { present: [{ source: "print('둘 🎲')" }] },
    progress: { "of-a-later-release": [1] },
  });
  await pick(home, bytes, /now here/);
  assert.deepEqual(await savedWork(home), work);

  // What a file brings stays until it is deleted.
  work.inputs.earlier[0].origin = "written";
  const onWindows = `\ufeff${bytes.toString().replaceAll("\n", "\r\n")}`;
  const wide = Buffer.from(onWindows, "utf16le");
  for (const saved of [bytes, Buffer.from(onWindows), wide, Buffer.from(wide).swap16()]) {
    const school = await visit(t, BLANK);
    await showDialog(school);
    await pick(school, saved, /now here/);
    assert.deepEqual(await savedWork(school), work);
  }
});

test("an input too large for storage is in the file, and opening says that it is not stored", async (t) => {
  const text = `1\n4${" ".repeat(6e6)}`;
  const home = await visit(t, BLANK);
  await home.page.evaluate(pasteInPage, text);
  await showDialog(home);
  const { bytes } = await home.download(() => home.page.click("#work-save"));
  const school = await visit(t, BLANK);
  await showDialog(school);
  await pick(school, bytes, /no room for all/);
  assert.ok((await savedWork(school)).inputs.present[0].text === text);
});

test("a damaged, foreign, newer or too large file says so, and changes nothing", async (t) => {
  const user = await visit(t, BLANK);
  await user.page.fill("#input", "mine");
  await user.reload();
  const before = await storageOf(user);
  await user.drop("#stage", "package.json", Buffer.from("{}"));
  await user.sees("#work-status", /not a file of work/);
  await pick(user, Buffer.from(FIXTURE.slice(0, -40)), /damaged or cut off/);
  await pick(user, Buffer.from(FIXTURE.replace('"version": 1', '"version": 2')), /newer Nimbell/);
  await user.page.$eval("#work-file", (picker: HTMLInputElement) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(100 * 2 ** 20 + 1)], "large.json"));
    Object.assign(picker, { files: data.files }).dispatchEvent(new Event("change"));
  });
  await user.sees("#work-status", /at most 100 MB/);
  assert.deepEqual(await storageOf(user), before);
});
