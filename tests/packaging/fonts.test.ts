// The first load's fonts leave out the words of the parts, and must have all the others.
import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { charactersShown } from "../../tools/site/fonts.ts";

/** A lone syllable may be three bytes of code. */
const HANGUL = /[가-힣]{2,}|(?<=[ }])[가-힣]/g;

/** The words looked for in a paste or a path are never shown, and a program has the system's font. */
const NEED_NO_GLYPHS = globSync([
  "core/input/headings.cpp",
  "core/marking/path_names.cpp",
  "core/games/*/models/*",
]).flatMap((path) => readFileSync(path, "utf8").match(HANGUL) ?? []);

function syllablesMissing(module: string, font: string): string[] {
  const words = readFileSync(`build/wasm/${module}.wasm`, "utf8").match(HANGUL);
  const syllables = new Set(words.filter((word) => !NEED_NO_GLYPHS.includes(word)).join(""));
  return [...syllables].filter((syllable) => !font.includes(syllable));
}

test("each module's words are in the fonts that load with it", () => {
  const [first, full] = [charactersShown(), charactersShown({ withParts: true })];
  assert.deepEqual(syllablesMissing("page", first), []);
  for (const module of ["my_code", "lessons", "marking", "checker"]) {
    assert.deepEqual(syllablesMissing(module, full), [], module);
    assert.notDeepEqual(syllablesMissing(module, first), [], module);
  }
});
