// Links and generated inputs, in the command and the package.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { load } from "../../build/package/nimbell.mjs";
import { DEFAULT_PORT } from "../../tools/site/serve.ts";
// People hold links like these. Add to the two files, and never change what is in them.
import generated from "../fixtures/generated.json" with { type: "json" };
import links from "../fixtures/links.json" with { type: "json" };
import { nimbell } from "../support/command.ts";
import { deal, piles } from "../support/inputs.ts";

const wasm = await load();
const digest = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 16);

test("every recipe gives its pinned bytes, natively and in WebAssembly", () => {
  for (const [recipe, pinned] of Object.entries(generated)) {
    const [game, shape, size, seed, steps = ""] = recipe.split(" ");
    const native = nimbell([
      "gen",
      game,
      "--shape",
      shape,
      "--size",
      size,
      "--seed",
      seed,
      "--steps",
      steps,
    ]).stdout;
    assert.deepEqual(
      [digest(native), digest(wasm.generate(game, { shape, size, seed, steps }))],
      [pinned, pinned],
      recipe,
    );
  }
});

test("every link of every kind still opens", () => {
  for (const [kind, { link, holds }] of Object.entries(links)) {
    for (const shown of [JSON.parse(nimbell(["show", "--json", link]).stdout), wasm.show(link)]) {
      const input = shown.input.length > 100 ? digest(shown.input) : shown.input;
      assert.partialDeepStrictEqual({ ...shown, input }, holds, kind);
      assert.equal(shown.played?.length, holds.played?.length, kind);
    }
  }
});

test("link, show, solve and trace agree, by argument and by standard input", () => {
  const text = deal(3, 20);
  const link = nimbell(["link", "--step", "2"], text).stdout.trim();
  assert.match(link, new RegExp(`^http://127.0.0.1:${DEFAULT_PORT}/#[0-9A-Za-z]{1,40}$`));
  assert.equal(link, wasm.link(text, { step: 2 }));
  assert.equal(nimbell(["show", link]).stdout, text);
  for (const command of ["solve", "trace"]) {
    assert.equal(nimbell([command, link]).stdout, nimbell([command], text).stdout);
  }

  const large = piles(100_000, 3_000_000);
  const long = nimbell(
    ["link", "--base", "https://example.org/play/", "--moves", "any"],
    large,
  ).stdout;
  assert.ok(
    long.startsWith("https://example.org/play/#") && nimbell(["show"], long).stdout === large,
  );
  assert.deepEqual(wasm.solve(long), wasm.solve(large, { moves: "any" }));
});

test("a generated input gets a short link through a pipe", () => {
  const text = nimbell(["gen", "fimber", "--size", "100000", "--seed", "20261225"]).stdout;
  assert.ok(nimbell(["link"], text).stdout.trim().split("#")[1].length <= 80);
});

test("bad links and orders exit with 2", () => {
  const link = wasm.link("7");
  for (const [args, cause] of [
    [["solve", link.slice(0, -1)], /cut off or damaged/],
    [["solve", link, "--game", "fimber"], /is for Stone towers/],
    [["show"], /not a Nimbell link/],
    [["link", "--step", "3"], /no steps/],
    [["gen", "fimber", "--shape", "x"], /first-wins/],
    [["gen"], /missing/],
  ] as const) {
    const { status, stdout, stderr } = nimbell([...args], "7");
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, cause);
  }
});
