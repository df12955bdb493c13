// The main job: text in, answer out.
import assert from "node:assert/strict";
import { resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { nimbell } from "../support/command.ts";
import { deal, piles } from "../support/inputs.ts";
import { BLANK, BLUE, newPage, ORANGE, SITE, STOPPED, visit } from "./visitor.ts";

test("the page opens on a solved example, drawn on the canvas", async (t) => {
  const user = await visit(t);
  assert.equal(`${await user.text("#answer")}\n`, nimbell(["solve"], await user.input()).stdout);
  assert.ok((await user.pixels(BLUE)) > 200 && (await user.pixels(ORANGE)) > 200);
});

test("the judge's largest inputs paste and give the command's result", async (t) => {
  const user = await visit(t);
  for (const text of [piles(100_000, 3_000_000), "5000000\n", deal(30_000, 2_500_000)]) {
    await user.paste(text);
    const expected = JSON.parse(nimbell(["solve", "--json"], text).stdout);
    assert.partialDeepStrictEqual(await user.state(), expected);
    assert.equal(await user.text("#answer"), expected.answer);
    assert.ok((await user.input()) === text);
    assert.ok((await user.pixels(BLUE)) > 100);
  }
});

test("typing solves at each key, and stays in its game", async (t) => {
  const user = await visit(t, BLANK);
  await user.page.fill("#input", "");
  await user.page.keyboard.type("7");
  assert.deepEqual(
    [await user.text("#answer"), await user.text("#remedy")],
    ["", "Solve it as Stone towers"],
  );
  await user.press("Backspace");
  await user.page.keyboard.type("1 5\n3 2");
  assert.equal(await user.text("#answer"), "su");
});

test("in the box, a piece is inserted and a whole input replaces", async (t) => {
  const user = await visit(t, BLANK);
  await user.paste("2\n4 ");
  await user.page.focus("#input");
  await user.press("ControlOrMeta+End");
  await user.paste("9");
  assert.deepEqual([await user.input(), await user.text("#answer")], ["2\n4 9", "koosaga"]);
  await user.paste("1 1\n5 2\n");
  assert.deepEqual([await user.input(), await user.text("#answer")], ["1 1\n5 2\n", "su"]);
});

test("undo takes back one burst of typing, and a stray key by itself", async (t) => {
  const user = await visit(t, { ...BLANK, ...STOPPED });
  await user.page.fill("#input", "");
  await user.page.keyboard.type("1 5\n3 2");
  await user.pass(5000);
  await user.page.keyboard.type("x");
  await user.press("ControlOrMeta+KeyZ");
  assert.equal(await user.input(), "1 5\n3 2");
  await user.press("ControlOrMeta+KeyZ");
  assert.equal(await user.input(), "1 5\n");
});

test("pasted source code is offered to the checker, and leaves the input alone", async (t) => {
  const user = await visit(t, BLANK);
  const before = await user.input();
  await user.page.focus("#input");
  await user.paste("n = int(input())\nprint(2)");
  await user.page.getByRole("button", { name: "Check it as my code" }).click();
  await user.sees(".cm-line", "n = int(input())");
  assert.equal(await user.input(), before);
});

test("a paste closes a dialog about the input before it", async (t) => {
  const user = await visit(t, BLANK);
  await user.page.click("#show-mistakes");
  await user.paste("1 1\n5 2\n");
  assert.equal(await user.page.isVisible("#dialog"), false);
});

test("the card and the footer say when the moves are not the judge's", async (t) => {
  const user = await visit(t, BLANK);
  await user.paste(nimbell(["link", "--moves", "any"], "2\n4 9").stdout);
  assert.match(await user.text("#reason"), /^Answer by your own rules/);
  assert.match(await user.text("#footer"), /^Your own rules/);
});

test("opened and dropped files solve, in any encoding", async (t) => {
  const user = await visit(t, BLANK);
  const cp949 = Buffer.from("bfb9c1a620c0d4b7c220310d0a370d0a", "hex");
  const [chooser] = await Promise.all([
    user.page.waitForEvent("filechooser"),
    user.page.click("#open"),
  ]);
  await chooser.setFiles({ name: "input.txt", mimeType: "text/plain", buffer: cp949 });
  await user.until({ game: "stone-towers" });
  assert.equal(await user.input(), "예제 입력 1\n7\n");
  assert.match(await user.text("#warnings"), /Skipped the heading “예제 입력 1”/);

  await user.drop("#stage", "input.txt", Buffer.from("\ufeff1\r\n4\r\n", "utf16le"));
  await user.until({ answer: "cubelover" });
});

test("an example solves when picked, and the rules state each game", async (t) => {
  const user = await visit(t, BLANK);
  for (const [title, problem] of [
    ["Halli Galli", 20923],
    ["Fimber", 16877],
    ["Stone towers", 17080],
  ] as const) {
    await user.page.getByRole("button", { name: title, exact: true }).click();
    await user.page.click("#show-rules");
    assert.match(
      await user.text("#dialog"),
      new RegExp(`${title}.*Input and output.*${problem}`, "s"),
    );
    await user.press("Escape");
  }
  await user.page.click("#show-examples");
  await user.page.getByText("Remainder 3 loses").click();
  assert.deepEqual([await user.input(), await user.text("#answer")], ["7\n", "2"]);
});

test("an error points at its place, keeps the text as text, and hides the old answer", async (t) => {
  const user = await visit(t);
  const text = "😀 Input\n2\n4 <img/src=x>\n";
  await user.paste(text);
  assert.match(await user.text("#error"), /^Line 3, column 3: .*“<img\/src=x>”/);
  assert.deepEqual([await user.input(), await user.text("#answer")], [text, ""]);
  assert.equal(await user.page.locator("img").count(), 0);
  assert.deepEqual(Object.keys(await user.regions()), ["moves"]);

  await user.page.click("#show-error");
  await user.page.keyboard.type("9");
  assert.deepEqual([await user.text("#error"), await user.text("#answer")], ["", "koosaga"]);
});

test("text above the limit is refused, and the box keeps its own", async (t) => {
  const user = await visit(t, BLANK);
  const before = await user.input();
  await user.paste("1".repeat(2 ** 24 + 1));
  assert.deepEqual(
    [await user.text("#error"), await user.text("#answer")],
    ["The text is above the limit of 16 MiB.", ""],
  );
  assert.equal(await user.input(), before);
  await user.page.click("#dismiss");
  assert.notEqual(await user.text("#answer"), "");
});

test("the unbuilt page and a failed load each say what to do", async (t) => {
  const page = await newPage(t);
  await page.goto(pathToFileURL(resolve("index.html")).href);
  assert.match(await page.innerText("body"), /Run \.\/dev serve/);

  await page.route("**/*.wasm", (route) => route.fulfill({ body: "damaged" }));
  for (const url of [SITE, pathToFileURL(resolve("dist/index.html")).href]) {
    await page.goto(url);
    await page.waitForSelector("#load-failed");
    assert.match(await page.innerText("body"), /could not be loaded.*reload/s);
  }
});
