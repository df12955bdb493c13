// A new release removes the files that an open tab or a cached index.html asks for.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page, Route } from "playwright-core";
import { towersInPython } from "../support/programs.ts";
import { BLANK, newPage, SITE, Visitor } from "./visitor.ts";

const NEXT_INDEX = readFileSync("dist/index.html", "utf8").replace(/(?<="release" content=")/, "0");
const html = (body: string) => ({ body, contentType: "text/html" });

/** How hosts answer for a file that they no longer have. */
const MISSING = {
  "404": { status: 404 },
  "403": { status: 403 },
  "index.html": html(NEXT_INDEX),
};

const BROKEN = {
  "no connection": (route: Route) => route.abort(),
  "a school's proxy": (route: Route) => route.fulfill(html("<h1>Blocked</h1>")),
};

/** Each is loaded in its own way. The fonts go the way of the WebAssembly. */
const FIRST_LOAD = ["main-*.js", "style-*.css", "page-*.wasm"];

/** The browser still opens the index.html that it has, and the site has another. */
async function release(page: Page, removed: string, answer: keyof typeof MISSING): Promise<void> {
  await page.unrouteAll();
  await page.route(`**/${removed}`, (route) => route.fulfill(MISSING[answer]));
  // A 404 must be enough, since a host's own cache may have the old index.html too.
  if (answer === "404") return;
  await page.route(SITE, (route) =>
    route.request().isNavigationRequest() ? route.continue() : route.fulfill(html(NEXT_INDEX)),
  );
}

async function failureShown(page: Page): Promise<string> {
  await page.goto(SITE);
  await page.waitForSelector("#load-failed");
  assert.ok(await page.isHidden("#app"));
  return page.innerText("body");
}

/** A page in which a file that is not JavaScript is no uncaught error. */
async function pageForFailures(...parts: Parameters<typeof newPage>): Promise<Page> {
  const page = await newPage(...parts);
  await page.addInitScript(() =>
    addEventListener(
      "error",
      (event) => event.error?.name === "SyntaxError" && event.preventDefault(),
    ),
  );
  return page;
}

test("a cached page whose files are gone says to reload, and its button does", async (t) => {
  const page = await pageForFailures(t, BLANK);
  for (const [answer, files] of [
    ["404", [...FIRST_LOAD, "*.otf"]],
    ["index.html", FIRST_LOAD],
    ["403", ["*-*.*"]],
  ] as const) {
    for (const file of files) {
      await release(page, file, answer);
      const text = await failureShown(page);
      assert.match(text, /updated.*reload.*업데이트.*새로 고치세요/s, `${file}: ${answer}`);
      assert.doesNotMatch(text, /connection|연결/, `${file}: ${answer}`);
    }
  }
  await page.unrouteAll();
  await page.click("#reload");
  await page.waitForSelector("#answer:not(:empty)");
});

test("a file that is there but does not come is blamed on the connection", async (t) => {
  const page = await pageForFailures(t, BLANK);
  for (const file of FIRST_LOAD) {
    for (const [fault, answer] of Object.entries(BROKEN)) {
      await page.unrouteAll();
      await page.route(`**/${file}`, answer);
      assert.match(await failureShown(page), /connection.*연결/s, `${file}: ${fault}`);
    }
  }
});

test("an open tab whose editor and tools are gone says to reload, and keeps the code", async (t) => {
  for (const [locale, answer, advice] of [
    ["en-US", "404", /updated.*reload/],
    ["ko-KR", "403", /업데이트.*새로 고치세요/],
    ["en-US", "index.html", /updated.*reload/],
  ] as const) {
    const user = await new Visitor(await newPage(t, { ...BLANK, locale })).go();
    const { page } = user;
    const newTool = `${SITE}check/of-the-next-release.pack`;
    await page.evaluate(
      async (url) => (await caches.open("nimbell.tools")).put(url, new Response("")),
      newTool,
    );
    await release(page, "check/*", answer);
    await page.click("#check-my-code");
    await user.sees("#code-status", advice);

    await page.route(/my.code-|\.otf$/, (route) => route.continue());
    await user.reload();
    await page.click("#check-my-code");
    assert.match(await page.locator("#editor-failed:visible").innerText(), advice);
    await page.fill("#code textarea", towersInPython());
    await page.click("#check");
    await user.sees("#verdict", advice);
    const code = await page.evaluate(() =>
      window.nimbell.check({ game: "fimber", language: "c", source: "" }).catch(({ code }) => code),
    );
    assert.equal(code, "download_failed");
    assert.ok(await page.evaluate(async (url) => Boolean(await caches.match(url)), newTool));

    await page.unrouteAll();
    await user.reload();
    await page.click("#check-my-code");
    await page.locator(".cm-line", { hasText: "import os" }).waitFor();
  }
});
