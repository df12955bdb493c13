// The "My code" panel.
import assert from "node:assert/strict";
import { globSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { type TestContext, test } from "node:test";
import { pathToFileURL } from "node:url";
import type { Route } from "playwright-core";
import { unzipped } from "../support/class.ts";
import { nimbell, scratchFolder, succeed } from "../support/command.ts";
import { halliGalli, towersInC, towersInJava, towersInPython } from "../support/programs.ts";
import { pretendCores } from "./chromium.ts";
import { blocksOf, codeOf, onOneCore, verdictOf, verdictOn, write } from "./my-code.ts";
import { BLANK, newPage, type Options, PHONE, SITE, Visitor, visit } from "./visitor.ts";
import { CHECK_PATIENCE_MS, eventually } from "./waiting.ts";

const JAVA = "public class Main {\n  public static void main(String[] args) {}\n}\n";
const ENDLESS = towersInPython("while True: pass");
const ENDLESS_BUILD = `#include <cstdio>
constexpr bool spin() { for (int i = 0; i < 200000; i++) {} return true; }
${"static_assert(spin());".repeat(5000)}`;

/** What opening My code downloads. */
const MY_CODE = [
  "editor.js",
  "full-bold.otf",
  "full-regular.otf",
  "my-code.css",
  "my-code.js",
  "my_code.wasm",
];
const namesIn = (requests: string[]) =>
  requests.map((line) => basename(line).replace(/-\w+\./, ".")).sort();

/** The editor takes keys and draws lines in its own time. */
const showsCode = (user: Visitor, ...lines: string[]) =>
  eventually(async () => assert.deepEqual(await codeOf(user), lines));

async function atTowers(t: TestContext, options: Options = {}): Promise<Visitor> {
  const user = await onOneCore(t, options);
  await user.paste("예제 입력 1\n7");
  return user;
}

test("a wrong program leads to the replay, and only tools cross the network, once", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(pretendCores, 1);
  const requests: string[] = [];
  page.on("request", (request) => {
    if (!request.url().startsWith("blob:")) requests.push(`${request.method()} ${request.url()}`);
  });
  const fetched = () => requests.splice(0).filter((line) => line.includes("/check/"));
  const user = await new Visitor(page).go();
  assert.deepEqual(fetched(), []);

  await write(user, halliGalli("cpp", "not-flipped"));
  const stated = await page.textContent("#check-size:not(:empty)");
  assert.deepEqual(namesIn(fetched()), MY_CODE);
  assert.equal(await page.locator("iframe").count(), 0, "nothing runs unasked");

  assert.match(await verdictOf(user), /^Wrong answer/);
  const files = requests.splice(0).map((line) => line.replace(`GET ${SITE}`, "dist/"));
  const bytes = files.reduce((sum, file) => sum + readFileSync(file).length, 0);
  assert.match(stated, new RegExp(`downloads ${Math.ceil(bytes / 1e6)} MB`));
  assert.match(await user.text("#check-result"), /in step 5.*Mistake: Grounds not flipped/);
  const [input, expected, actual] = await blocksOf(user);
  assert.equal(nimbell(["solve"], input).stdout, `${expected}\n`);
  assert.notEqual(actual, expected);
  assert.deepEqual(await user.violations(), []);

  await page.click("#check-replay");
  assert.deepEqual([await user.input(), (await user.state()).step], [`${input}\n`, 5]);
  await eventually(async () =>
    assert.equal(nimbell(["show", await user.address()]).stdout, `${input}\n`),
  );
  await page.click("#check-my-code");
  await page.click("#check-compare");
  assert.ok((await user.state()).comparison);

  await user.reload();
  await write(user, towersInC());
  // Tools that are in the cache start before they are asked for.
  await page.waitForSelector("iframe", { state: "attached" });
  assert.deepEqual(namesIn(fetched()), MY_CODE);
  assert.match(await verdictOf(user), /^Wrong answer/);
  assert.deepEqual(fetched(), []);
  await user.sees("#check-size", "");
});

test("code is kept per game, apart from the input, with its language guessed or chosen", async (t) => {
  const user = await atTowers(t);
  const { page } = user;
  const language = () => page.inputValue("#code-language");
  await write(user, "print(input())");
  assert.equal(await language(), "python");
  await write(user, "#include <stdio.h>");
  assert.equal(await language(), "c");
  await page.selectOption("#code-language", "cpp");
  await page.click(".cm-content");
  await page.keyboard.type(" // mine");
  await showsCode(user, "#include <stdio.h> // mine");
  await user.press("Escape");
  await user.paste("3 4\n1 1");
  assert.match(await user.text("#code-warning"), /does not look like code/);
  await page.click("#play");
  assert.equal(await user.input(), "예제 입력 1\n7");

  await user.choose("fimber");
  await write(user, JAVA);
  await user.reload();
  await user.choose("stone-towers");
  await page.click("#check-my-code");
  await showsCode(user, "#include <stdio.h> // mine");
  assert.equal(await language(), "cpp");
});

test("a dropped source file opens the panel, and what it replaced can be undone", async (t) => {
  const user = await visit(t, BLANK);
  await write(user, "earlier");
  await user.page.click("#play");
  const cp949 = Buffer.from("2320c0d4b7c2", "hex");
  await user.drop("#stage", "풀이.py", cp949);
  await showsCode(user, "# 입력");
  assert.equal(await user.page.inputValue("#code-language"), "python");

  await user.drop(".cm-content", "a.out", Buffer.from("7f454c460201010000000000", "hex"));
  await user.page.waitForSelector("#code-warning:not(:empty)");
  assert.deepEqual(await codeOf(user), ["# 입력"]);
  await user.press("ControlOrMeta+KeyZ");
  await showsCode(user, "earlier");
});

test("compile errors are marked at their lines, until the code changes", async (t) => {
  const user = await atTowers(t, { ...PHONE, locale: "ko-KR", colorScheme: "dark" });
  for (const [source, line, text] of [
    [towersInC("int x = ;"), 6, "int x = ;"],
    [towersInPython("if n"), 2, "if n"],
  ] as const) {
    await write(user, source);
    assert.match(await verdictOf(user), /^컴파일 에러\./);
    assert.equal(await user.text(".mark b"), `${line}번째 줄`);
    const marked = user.page.locator(".cm-lintRange-error");
    await eventually(async () => assert.equal((await marked.allTextContents()).join(""), text));
    assert.deepEqual(await user.violations(), []);
    await user.page.click(".mark");
    await user.page.keyboard.type("/");
    await eventually(async () => assert.match((await codeOf(user))[line - 1], /^\//));
    await user.page.waitForSelector("#check-stale");
  }
});

test("a run on my input gets the judge's form of it, and its output stays text", async (t) => {
  const user = await atTowers(t);
  await write(user, 'print(f"<img src=x>{open(0).read()!r}")');
  assert.match(await verdictOn(user, "예제 입력 1\n7"), /differs/);
  assert.deepEqual(await blocksOf(user), ["7", "2", "<img src=x>'7\\n'"]);
  await write(user, towersInPython());
  assert.match(await verdictOn(user, "7"), /the same/);
});

test("Cancel ends a download, a build and an endless loop, while the page works on", async (t) => {
  const user = await atTowers(t);
  const { page } = user;
  const checkUntil = async (doing: string) => {
    await page.click("#check");
    await page.locator("#check-doing", { hasText: doing }).waitFor({ timeout: CHECK_PATIENCE_MS });
  };
  const cancelAt = async (doing: string) => {
    await checkUntil(doing);
    assert.equal(await verdictOf(user, "#check-cancel"), "Cancelled.");
    assert.equal(await page.locator("iframe").count(), 0);
  };
  await write(user, ENDLESS_BUILD);
  await page.route("**/llvm.core.wasm-*", () => {});
  await cancelAt("Downloading");
  await page.unrouteAll();
  await cancelAt("Building");
  await write(user, ENDLESS);
  await cancelAt("slow test");

  await checkUntil("Testing");
  await page.click("#play");
  await user.choose("fimber");
  await page.click("#check-my-code");
  assert.match(await user.text("#check-doing"), /^Stone towers · /);
  await page.click("#play");
  await user.choose("stone-towers");
  await page.fill("#input", "8");
  assert.equal(await user.text("#answer"), "1");
  await page.click("#check-my-code");
  await user.sees("#verdict", "Time limit exceeded");
  await page.click("#pane-result");
  assert.equal(await user.text(".mark"), "Line 2 while True: pass");
  await eventually(async () =>
    assert.match((await page.locator(".cm-lintRange-error").allTextContents()).join(""), /^while/),
  );
});

for (const [language, source, mayEvaluate] of [
  ["Python", towersInPython(), false],
  ["Java", towersInJava(), true],
] as const) {
  test(`the workers for ${language} have no storage and no network`, async (t) => {
    const user = await atTowers(t);
    await write(user, source);
    await verdictOn(user, "7");
    // The checker stays for the next job, and so does Python's runner or Java's compiler.
    await eventually(() => assert.equal(user.page.workers().length, 2));
    const [, worker] = user.page.workers();
    const attempts = await worker.evaluate(async (site) => {
      const works = async (attempt: () => unknown) => {
        try {
          await attempt();
          return true;
        } catch {
          return false;
        }
      };
      const request = new XMLHttpRequest();
      request.open("GET", site, false);
      return {
        origin: self.origin,
        // What the debugger itself runs is exempt from the policy.
        evaluation: await works(
          async () => new Function(await new Promise((done) => setTimeout(done, 0, ""))),
        ),
        database: await works(() => indexedDB.open("probe")),
        cache: await works(() => caches.keys()),
        request: await works(() => request.send()),
        fetch: await works(() =>
          WorkerGlobalScope.prototype.fetch.call(self, site, { mode: "no-cors" }),
        ),
      };
    }, SITE);
    assert.deepEqual(attempts, {
      origin: "null",
      evaluation: mayEvaluate,
      database: false,
      cache: false,
      request: false,
      fetch: false,
    });
  });
}

test("the frame that may evaluate code starts nothing unless it is sandboxed", async (t) => {
  const { page } = await visit(t, BLANK);
  const address = globSync("check/frame-*.html", { cwd: "dist" })[0];
  const isGreeted = (isSandboxed: boolean) =>
    page.evaluate(
      async ([src, sandboxed]) => {
        const frame = Object.assign(document.createElement("iframe"), { src });
        if (sandboxed) frame.sandbox.add("allow-scripts");
        await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
        const [calls, failures] = [new MessageChannel(), new MessageChannel()];
        return new Promise((resolve) => {
          // This listener comes after the frame's own, and its port keeps the order.
          if (!sandboxed)
            frame.contentWindow.addEventListener("message", ({ ports }) =>
              ports[1].postMessage("silent"),
            );
          failures.port1.onmessage = ({ data }) => resolve(data === null);
          frame.contentWindow.postMessage({}, "*", [calls.port2, failures.port2]);
        });
      },
      [address, isSandboxed] as const,
    );
  assert.deepEqual([await isGreeted(true), await isGreeted(false)], [true, false]);
});

test("a frame that cannot be fetched says so, and a retry mends it", async (t) => {
  const user = await atTowers(t);
  await write(user, towersInJava());
  await user.sees("#check-size", /downloads 7 MB/);
  await user.page.route("**/frame-*", (route) => route.abort());
  assert.match(await verdictOn(user, "7"), /could not be downloaded/);
  await user.page.unrouteAll();
  assert.match(await verdictOf(user, "#check-retry"), /the same/);
});

test("a failed or damaged download says so, and a retry mends it", async (t) => {
  const user = await atTowers(t);
  const { page } = user;
  const faults = {
    editor: [(route: Route) => route.abort()],
    "pyodide.asm.wasm": [
      (route: Route) => route.abort(),
      (route: Route) => route.fulfill({ body: "<h1>Blocked by the school</h1>" }),
      async (route: Route) =>
        route.fulfill({ body: (await (await route.fetch()).body()).fill(0, 9000, 9100) }),
    ],
  };
  for (const [file, left] of Object.entries(faults))
    await page.route(`**/${file}-*`, (route) => left.shift()?.(route) ?? route.continue());

  await page.click("#check-my-code");
  await page.waitForSelector("#editor-failed");
  await page.fill("#code textarea", towersInPython());
  await page.click("#editor-retry");
  await page.locator(".cm-line", { hasText: "import os" }).waitFor();

  assert.match(await verdictOf(user), /could not be downloaded/);
  assert.equal(await page.innerText("#command"), "nimbell check stone-towers main.py");
  for (const verdict of [
    /could not be downloaded/,
    /not your program’s fault/,
    /^Accepted. Passed 238 tests/,
  ])
    assert.match(await verdictOf(user, "#check-retry"), verdict);
});

test("a browser that will keep nothing still checks, and says that the code is not saved", async (t) => {
  const page = await newPage(t, BLANK);
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "caches"])
      Object.defineProperty(window, name, { value: undefined });
  });
  const user = await new Visitor(page).go();
  await user.paste("7");
  await write(user, towersInPython());
  assert.match(await user.text("#code-warning"), /not being saved/);
  assert.match(await verdictOn(user, "7"), /the same/);
});

test("another language gets the very tests that the command writes, and a way to use them", async (t) => {
  const user = await visit(t, BLANK);
  await write(user, JAVA);
  await user.page.click("#pane-result");
  await user.page.click("#by-command summary");
  assert.equal(await user.page.innerText("#command"), "nimbell check halli-galli Main.java");
  const code = await user.download(() => user.page.click("#save-code"));
  assert.deepEqual([code.name, String(code.bytes)], ["Main.java", JAVA]);

  await user.page.selectOption("#code-language", "other");
  assert.match(await user.page.innerText("#check-intro"), /another language/);
  const { bytes } = await user.download(() => user.page.click("#save-tests"));
  const folder = scratchFolder();
  nimbell(["tests", "halli-galli", "--out", folder]);
  const zipped = await unzipped(bytes);
  assert.deepEqual(Object.keys(zipped), readdirSync(folder).sort());
  for (const [name, contents] of Object.entries(zipped))
    assert.ok(readFileSync(join(folder, name)).equals(contents), name);

  writeFileSync(join(folder, "program"), "#!/bin/sh\necho dosu\n", { mode: 0o755 });
  const listed = succeed("sh", ["-c", await user.page.innerText("#loop-sh")], { cwd: folder });
  const isWrong = (name: string) =>
    name.endsWith(".in") &&
    readFileSync(join(folder, `${name.slice(0, -2)}out`), "utf8") !== "dosu\n";
  assert.deepEqual(listed.trim().split("\n"), Object.keys(zipped).filter(isWrong));
});

test("nimbell.html says that it has no tools, and gives the command", async (t) => {
  const user = await visit(
    t,
    { ...BLANK, offline: true },
    pathToFileURL(resolve("build/nimbell.html")).href,
  );
  await user.page.click("#check-my-code");
  await user.page.fill("#code textarea", towersInPython());
  await user.page.click("#check");
  await user.page.waitForSelector("#check-intro");
  assert.match(
    await user.page.innerText("#check-side"),
    /no compiler.*nimbell check halli-galli main\.py/s,
  );
  const request = { game: "fimber", language: "c", source: "" };
  await assert.rejects(
    user.page.evaluate((asked) => window.nimbell.check(asked), request),
    /tools_absent/,
  );
});
