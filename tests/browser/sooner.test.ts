// What makes a check quick must not change what it says.
import assert from "node:assert/strict";
import { test } from "node:test";
import { towersInC, towersInPython } from "../support/programs.ts";
import { pretendCores } from "./chromium.ts";
import { blocksOf, inMyCode, verdictOf, write } from "./my-code.ts";
import { CHECK_PATIENCE_MS } from "./waiting.ts";

test("the first failure is on show while its cause is sought, and stays after Cancel", async (t) => {
  // The search for a known mistake repeats the failing run, which is slow.
  const slowAt5 = "n = int(input())\nif n == 5:\n  import time; time.sleep(1); n = 3";
  const user = await inMyCode(t, towersInPython(slowAt5));
  await user.page.click("#check");
  await user.page.waitForSelector("#verdict.bad", { timeout: CHECK_PATIENCE_MS });
  assert.ok(await user.page.isVisible("#check-progress"));
  const early = "Wrong answer. This is the first test that the program fails.";
  assert.equal(await verdictOf(user, "#check-cancel"), early);
  assert.deepEqual(await blocksOf(user), ["5", "1", "2"]);
});

test("code that is mended while its result is refined can be checked at once", async (t) => {
  const user = await inMyCode(t, towersInC("while (n == 5) deep(0);"));
  await user.page.click("#check");
  await user.page.waitForSelector("#verdict.bad", { timeout: CHECK_PATIENCE_MS });
  assert.ok(await user.page.isDisabled("#check"));
  await write(user, towersInC());
  assert.ok(await user.page.isVisible("#check-progress"));
  await user.press("ControlOrMeta+Enter");
  await user.page.waitForSelector("#verdict.good", { timeout: CHECK_PATIENCE_MS });
});

for (const cores of [2, 4]) {
  test(`with ${cores} cores, a verdict is for the code on show and not for a build made ahead`, async (t) => {
    const user = await inMyCode(t, towersInC());
    await user.page.evaluate(pretendCores, cores);
    assert.match(await verdictOf(user), /^Accepted/);
    for (const [before, body, verdict] of [
      ["", "if (n == 9) n = 3;", /^Wrong answer/],
      ["n = 0;", "int a[3]; a[n % 4] = 1; n += a[n % 4] - 1;", /^Runtime error/],
      ["n++;", "n = ;", /^Compile error/],
      ["n = ;", "", /^Accepted/],
    ] as const) {
      await write(user, towersInC(before));
      await write(user, towersInC(body));
      assert.match(await verdictOf(user), verdict, body);
    }
  });
}

test("compiled headers that programs share hide no missing include, and add no name", async (t) => {
  const using = (headers: string, statement: string) =>
    `${headers.replace(/(\w+) ?/g, "#include <$1>\n")}using namespace std;\n${statement}
int main() { int n; cin >> n; cout << (n % 4 == 3 ? 2 : 1); }`;
  const user = await inMyCode(t, using("map iostream", "map<int, int> seen;"));
  // By the second check, its whole set has been compiled.
  for (const _time of [1, 2]) assert.match(await verdictOf(user), /^Accepted/);
  await write(user, using("iostream vector", "map<int, int> seen;"));
  assert.match(await verdictOf(user), /^Compile error/);
  await write(user, using("iostream vector", "int map; vector<int> all(map);"));
  assert.match(await verdictOf(user), /^Accepted/);
  assert.equal(await user.page.locator("#before-submit").count(), 0);
});
