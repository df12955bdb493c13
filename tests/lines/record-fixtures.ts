// Writes tests/fixtures/recordings/ from the real recorders. Run it with node after ./dev build.
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { BLANK, visit } from "../browser/visitor.ts";
import { type Edit, edited } from "./edits.ts";
import { PROGRAMS, requestFor } from "./programs.ts";

const DEAL = "3 9\n2 1\n1 3\n3 5\n";

const RIGHT = Object.keys(PROGRAMS).filter((name) => name.startsWith("halli-galli"));

const WRONG: [name: string, Edit][] = [
  ["own-only", ["halli-galli-ring.c", 41, "move(1, 1);"]],
  ["never-rings", ["halli-galli-static.java", 17, "} else if (a + b == 5 && a > 9) {"]],
  ["short-moves", ["fimber-sets.py", 4, "moves = [1, 3]"]],
  ["whole-pile", ["fimber-mask.java", 7, "if (take >= size) break;"]],
  ["sum", ["fimber-sets.py", 19, "total += values[pile]"]],
  ["odd-loses", ["stone-towers-table.cpp", 12, "wins[i] = !wins[i - 1];"]],
];

/** The page keeps a recording to itself, so it is taken from the checker worker's reply. */
function keepRecordedRun(): void {
  const { start } = MessagePort.prototype;
  MessagePort.prototype.start = function () {
    this.addEventListener("message", ({ data }) => {
      if (data?.value?.records) window.recordedRun = data.value;
    });
    start.call(this);
  };
}

test("the fixtures are recorded", async (t) => {
  const user = await visit(t, BLANK);
  const { page } = user;
  await page.evaluate(keepRecordedRun);
  for (const [file, problem, source, button] of [
    ...RIGHT.map((name) => [`right-${name}`, "halli-galli", PROGRAMS[name], "#try-input"]),
    ...WRONG.map(([name, edit]) => [
      `wrong-${name}`,
      requestFor(edit[0]).game,
      edited(edit),
      "#check",
    ]),
  ]) {
    await page.evaluate(() => delete window.recordedRun);
    await user.choose(problem);
    await page.click("#check-my-code");
    await page.click(".cm-content");
    await user.press("ControlOrMeta+KeyA");
    await user.paste(source);
    await page.click("#pane-input");
    if (button === "#try-input") await page.fill("#own-input", DEAL);
    await page.click(button);
    const found = await page.waitForFunction(() => window.recordedRun, null, { timeout: 120_000 });
    const { input, output, records } = await found.jsonValue();
    await page.waitForSelector("#check:enabled");
    writeFileSync(
      `tests/fixtures/recordings/${file}.txt`,
      [input, output, source, records].join("\n===\n"),
    );
  }
});
