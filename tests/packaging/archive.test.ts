// The command's archive, as a member of a group gets it.
import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ODD_LOSES, zipFromWindows } from "../support/class.ts";
import { run, scratchFolder, succeed } from "../support/command.ts";

const SITE = "https://class.example/nimbell/";

const folder = scratchFolder();
const archive = join(
  "build",
  succeed("node", ["tools/site/build.ts", "archive"], { env: { NIMBELL_BASE: SITE } }).trim(),
);
succeed("tar", ["-xzf", archive, "-C", folder, "--strip-components=1"]);
rmSync(archive);

/** With the system's own programs alone, and nothing of the build's environment. */
function nimbell(args: string[], ...settings: string[]) {
  return run("env", ["-i", "PATH=/usr/bin:/bin", ...settings, "./nimbell", ...args], {
    cwd: folder,
    input: "7",
  });
}

test("the command needs only the C library, and has no way to the cache", () => {
  const dynamic = succeed("readelf", ["--dynamic", join(folder, "nimbell")]);
  assert.doesNotMatch(dynamic, /RPATH|RUNPATH/);
  for (const library of dynamic.match(/(?<=Shared library: \[)[^\]]+/g))
    assert.match(library, /^(libc|libm|ld-linux.*)\.so/);
  assert.ok(
    !readFileSync(join(folder, "nimbell")).includes(`${process.env.NIMBELL_CACHE}/libraries`),
  );
  assert.ok(!nimbell(["solve"], "LD_DEBUG=libs").stderr.includes(process.env.NIMBELL_CACHE));
});

test("it checks and marks outside the checkout", async () => {
  writeFileSync(join(folder, "a.c"), ODD_LOSES);
  writeFileSync(join(folder, "all.zip"), await zipFromWindows({ "KKCCSS.c": ODD_LOSES }));
  const checked = JSON.parse(nimbell(["check", "stone-towers", "a.c", "--json"]).stdout);
  assert.equal(checked.mistake, "odd-n-loses");
  assert.ok(checked.link.startsWith(`${SITE}#n1`));
  const [marked] = JSON.parse(nimbell(["mark", "stone-towers", "all.zip", "--json"]).stdout);
  assert.deepEqual([marked.file, marked.link], ["all.zip/김철수.c", checked.link]);
});

test("--base comes before NIMBELL_BASE, and that before site.txt", () => {
  const baseOf = (args: string[], ...settings: string[]) =>
    nimbell(["link", ...args], ...settings).stdout.split("#")[0];
  assert.equal(baseOf(["--base", "a"], "NIMBELL_BASE=b"), "a");
  assert.equal(baseOf([], "NIMBELL_BASE=b"), "b");
  writeFileSync(join(folder, "site.txt"), "\ufeff c\r\n");
  assert.equal(baseOf([]), "c");
  rmSync(join(folder, "site.txt"));
  assert.equal(baseOf([]), "http://127.0.0.1:8923/");
});

test("it carries the licences of what is linked into it", () => {
  const notices = readFileSync(join(folder, "THIRD-PARTY-NOTICES.txt"), "utf8");
  assert.deepEqual(notices.match(/^\w+(?=\n=+\n)/gm), [
    "cli11",
    "libiconv",
    "libyaml",
    "libzip",
    "reproc",
    "zlib",
  ]);
});
