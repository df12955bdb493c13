import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { load } from "../../build/package/nimbell.mjs";
import links from "../fixtures/links.json" with { type: "json" };
import { nimbell, scratchFolder, succeed } from "../support/command.ts";
import { deal, piles } from "../support/inputs.ts";

const wasm = await load();

test("native and WebAssembly give the same JSON", () => {
  const cases = [
    ...Array.from({ length: 40 }, (_, seed) => [deal(1 + seed * 3, 50 + seed * 97, seed + 1)]),
    ...Array.from({ length: 20 }, (_, seed) => [piles(1 + seed, 2 ** seed, seed + 1)]),
    [deal(30_000, 2_500_000)],
    [deal(300_000, 25_000_000)],
    [deal(30_000, 2_500_000, 1, 2)],
    [piles(100_000, 3_000_000)],
    [piles(1_000_000, 30_000_000)],
    ["3\n1000000000000000000 9007199254740993 5\n", "any"],
    ["2\n999999999999999999 4294967297\n", "2,4,7"],
    ["999999999999999999"],
    ["예제 입력 1\n2\n4 다섯\n"],
    ["4294967297\n1\n"],
  ];
  for (const [text, moves = ""] of cases) {
    const native = JSON.parse(
      nimbell(["solve", "--json", "--explain", "--moves", moves], text).stdout,
    );
    assert.deepEqual(wasm.solve(text, { moves, explain: true }), native, text.slice(0, 40));
  }
});

test("numbers beyond 2^53 arrive exactly", () => {
  assert.equal(BigInt(wasm.solve("1\n9007199254740993", { moves: "any" }).xor), 9007199254740993n);
});

test("trace equals the command's", () => {
  const text = deal(200, 30_000);
  assert.equal(wasm.trace(text), nimbell(["trace"], text).stdout);
  assert.equal(
    wasm.trace(text, { from: 7, to: 9 }),
    nimbell(["trace", "--from", "7", "--to", "9"], text).stdout,
  );
  assert.throws(() => wasm.trace("7"), /Only Halli Galli/);
  assert.throws(() => wasm.trace(text, { from: -1 }), RangeError);
});

test("a trace that no string can hold is refused, and can be had in pieces", () => {
  const [small, largest] = [deal(200, 30_000), deal(300_000, 25_000_000)];
  const options = { decks: true, to: 900 };
  assert.equal([...wasm.tracePieces(small, options)].join(""), wasm.trace(small, options));

  const isRefusal = (error) =>
    error.name === "NimbellError" && error.diagnostic.code === "trace_too_long";
  assert.throws(() => wasm.trace(largest), isRefusal);
  assert.throws(() => wasm.trace(deal(30_000, 2_500_000), { decks: true }), isRefusal);
  const [first, second] = wasm.tracePieces(largest);
  assert.ok(wasm.trace(largest, { to: 9000 }).startsWith(first + second));
  assert.match(second, /^\d+\t.*\n$/s);
  assert.throws(() => [...wasm.tracePieces("7")], /Only Halli Galli/);
});

test("options choose the game, the moves, strictness and the language", () => {
  assert.equal(wasm.answer("1 4", { game: 16877, moves: [1, 2] }), "koosaga");
  assert.equal(wasm.solve("7", { strict: true }).error.code, "not_strict");
  assert.match(wasm.solve("7", { language: "ko" }).reason, /후공/);
  assert.throws(() => wasm.answer(""), { name: "NimbellError" });
});

// These two cross as JSON, so the compiler is shown real ones.
test("results and links have exactly the fields that their types declare", () => {
  const inputs = [[deal(3, 9)], ["2\n4 9"], ["1\n9", "1,3,4"], ["5000001"], ["7"], ["x"]];
  const results = inputs.map(([text, moves]) => wasm.solve(text, { moves, explain: true }));
  const shown = Object.values(links).map(({ link }) => ({ ...wasm.show(link), input: "" }));
  const cwd = scratchFolder();
  writeFileSync(
    join(cwd, "main.mts"),
    `import type { Result, Shown } from ${JSON.stringify(resolve("build/package/nimbell.mjs"))};
     export const results: Result[] = ${JSON.stringify(results)};
     export const shown: Shown[] = ${JSON.stringify(shown)};`,
  );
  succeed("tsc", ["--strict", "--noEmit", "--module", "nodenext", "main.mts"], { cwd });
});

test("files read as they do natively, in every encoding", () => {
  const utf16 = Buffer.from("\ufeff예제 입력 😀\r\n2\r\n４ 9\r\n", "utf16le");
  for (const bytes of [
    utf16,
    Buffer.from(utf16).swap16(),
    utf16.subarray(0, -1),
    Buffer.from("1\n4\n", "utf16le"),
    Buffer.from("c7aec0cc20bfb9c1a620310d0aa3b2a1a1a3b420390d0ac3e2b7c20d0a31", "hex"),
    Buffer.from("Entr\xe9e\n2\n4\xa09\n", "latin1"),
    Buffer.from("caf\xe9\n7 \xff", "latin1"),
  ]) {
    const native = JSON.parse(nimbell(["solve", "--json"], bytes).stdout);
    assert.deepEqual(wasm.solve(bytes), native, bytes.toString("hex"));
  }
});
