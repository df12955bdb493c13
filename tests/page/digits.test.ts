// The packing by which a large input fits session storage.
import assert from "node:assert/strict";
import { test } from "node:test";
import { packDigits, unpackDigits } from "../../shell/page/storage/digits.ts";

test("numbers take a quarter, and any other character comes back too", () => {
  for (const note of ["", "1", "12", "123", "~00065 \\n\t입력 🎲 \ud800\ufeff\r\n"]) {
    const text = `${note}${"2499999 10\r\n".repeat(1000)}${note}`;
    const json = JSON.stringify({ text });
    const packed = packDigits(json);
    assert.ok(packed.length < json.length * 0.26 && packed.isWellFormed());
    assert.equal(unpackDigits(packed).trimEnd(), json);
  }
});

test("prose is not packed", () => {
  assert.equal(packDigits(JSON.stringify("a text ".repeat(1000))), null);
});
