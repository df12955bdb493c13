// The lint rule that holds the page to the oldest supported Safari.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { run, scratchFolder } from "../support/command.ts";

const TOO_NEW = {
  "AbortSignal.any": "AbortSignal.any([]);",
  "Promise.withResolvers": "Promise.withResolvers();",
  "Element.checkVisibility": "document.activeElement?.checkVisibility();",
  "Object.groupBy": "const { groupBy } = Object;",
  "Window.requestIdleCallback": "requestIdleCallback(() => {});",
  "Request.bytes": "new Request('').bytes();",
  "Set.union": "new Set().union(new Set());",
  "Iterator.map": "[1].values().map(String);",
};

const FINE = [
  "Promise.any([]);",
  "AbortSignal.timeout(1);",
  "[1].toSorted().map(String);",
  'new DecompressionStream("gzip");',
  "({ checkVisibility() {} }).checkVisibility();",
];

test("the lint rule names each API that is newer than Safari 16.4, and no other", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "tsconfig.json"), '{ "compilerOptions": { "lib": ["esnext", "dom"] } }');
  writeFileSync(join(cwd, "page.ts"), [...Object.values(TOO_NEW), ...FINE].join("\n"));
  const { status, stderr } = run("node", [resolve("tools/compat/lint.ts"), "page.ts"], { cwd });
  assert.deepEqual(
    stderr.match(/page\.ts:.*/g),
    Object.keys(TOO_NEW).map((name, index) => `page.ts:${index + 1}: Safari 16.4 lacks ${name}`),
    stderr,
  );
  assert.equal(status, 1);
});
