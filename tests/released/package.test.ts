import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { scratchFolder, succeed } from "../support/command.ts";

test("the tarball installs elsewhere, where a released program type-checks and prints the same", () => {
  const cwd = scratchFolder();
  const tarball = succeed("npm", ["pack", "--silent", resolve("build/package")], { cwd }).trim();
  writeFileSync(join(cwd, "package.json"), '{"type": "module"}');
  succeed("npm", ["install", "--offline", "--no-audit", `./${tarball}`], { cwd });
  copyFileSync("tests/released/package-consumer.ts", join(cwd, "main.ts"));
  succeed("tsc", ["--strict", "--noEmit", "--module", "nodenext", "main.ts"], { cwd });
  assert.equal(
    succeed("node", ["main.ts"], { cwd }),
    readFileSync("tests/released/package-consumer.txt", "utf8"),
  );
});
