// The fallbacks and failures of the set-up scripts, on local stand-ins for what they download.
import assert from "node:assert/strict";
import { hash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { run, scratchFolder, succeed } from "../support/command.ts";

/** Runs shell code after the set-up scripts, as on a machine with no conda and no apt. */
function onBareMachine(code: string, env: Record<string, string>) {
  const script = `set -euo pipefail
    for part in common compilers imgui; do . "tools/setup/$part.sh"; done
    command() { case $2 in micromamba | mamba | conda | apt-get) return 1 ;; *) builtin command "$@" ;; esac; }
    ${code}`;
  return run("bash", ["-c", script], { env: { NIMBELL_IMGUI_DIR: "", ...env } });
}

const STAND_IN = '#!/bin/sh\necho "asked: $*"; mkdir -p "$5"\n';

function withStandIn() {
  const cache = scratchFolder();
  writeFileSync(join(cache, "stand-in"), STAND_IN);
  return { NIMBELL_CACHE: cache, NIMBELL_MICROMAMBA_URL: `file://${cache}/stand-in` };
}

test("a micromamba with another checksum is neither run nor kept", () => {
  const env = withStandIn();
  const { status, stderr } = onBareMachine("conda_environment demo ninja=1", env);
  assert.deepEqual([status, readdirSync(env.NIMBELL_CACHE)], [1, ["stand-in"]]);
  assert.match(stderr, /checksum.*NIMBELL_MICROMAMBA_SHA256/s);
  assert.doesNotMatch(stderr, /asked/);
});

test("micromamba is fetched where there is no conda, and an environment is made once", () => {
  const env = { ...withStandIn(), NIMBELL_MICROMAMBA_SHA256: hash("sha256", STAND_IN) };
  const first = onBareMachine("conda_environment demo ninja=1", env);
  assert.match(first.stderr, /asked: create .* -c conda-forge ninja=1/);
  const second = onBareMachine("conda_environment demo ninja=1", env);
  assert.deepEqual([second.status, second.stdout, second.stderr], [0, first.stdout, ""]);
});

test("Dear ImGui comes from git where Debian's sources are out of reach", () => {
  const cache = scratchFolder();
  const cwd = join(cache, "upstream");
  mkdirSync(cwd);
  writeFileSync(join(cwd, "imgui.cpp"), "");
  const git = (...args: string[]) =>
    succeed("git", ["-c", "user.name=Test", "-c", "user.email=", ...args], { cwd });
  git("init");
  git("add", ".");
  git("commit", "--message=Test", "--no-gpg-sign");

  const env = {
    NIMBELL_CACHE: cache,
    NIMBELL_IMGUI_GIT: `file://${cwd}`,
    NIMBELL_IMGUI_COMMIT: git("rev-parse", "HEAD").trim(),
  };
  const { stdout } = onBareMachine('setup_imgui; printf %s "$NIMBELL_IMGUI_DIR"', env);
  assert.ok(stdout.startsWith(cache) && existsSync(join(stdout, "imgui.cpp")));
});

test("a step that fails says what is missing and how to get it", () => {
  const cache = scratchFolder();
  const nowhere = `file://${cache}/nowhere`;
  const env = { NIMBELL_CACHE: cache, NIMBELL_MICROMAMBA_URL: nowhere, NIMBELL_IMGUI_GIT: nowhere };
  for (const [step, advice] of [
    ["conda_environment demo ninja=1", /micromamba is missing.*Install micromamba/s],
    ["setup_imgui", /Dear ImGui could be fetched neither.*NIMBELL_IMGUI_DIR/s],
  ] as const) {
    const { status, stderr } = onBareMachine(step, env);
    assert.equal(status, 1);
    assert.match(stderr, advice);
  }
});
