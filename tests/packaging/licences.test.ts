// What the built site owes to the authors of its parts.
import assert from "node:assert/strict";
import { globSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder, succeed } from "../support/command.ts";

/** The tables of an OpenType font, by tag. */
function tablesOf(font: Buffer): Record<string, Buffer> {
  const entries = Array.from({ length: font.readUInt16BE(4) }, (_, index) => {
    const record = font.subarray(12 + 16 * index);
    const table = font.subarray(record.readUInt32BE(8)).subarray(0, record.readUInt32BE(12));
    return [record.toString("latin1", 0, 4), table];
  });
  return Object.fromEntries(entries);
}

/** The entries of a name table, by id. They are in UTF-16. */
function namesIn(table: Buffer): Record<number, string> {
  const strings = table.subarray(table.readUInt16BE(4));
  const entries = Array.from({ length: table.readUInt16BE(2) }, (_, index) => {
    const record = table.subarray(6 + 12 * index);
    const text = strings.subarray(record.readUInt16BE(10)).subarray(0, record.readUInt16BE(8));
    return [record.readUInt16BE(6), new TextDecoder("utf-16be").decode(text)];
  });
  return Object.fromEntries(entries);
}

test("the cut-down fonts give up the reserved name, and keep their credits", () => {
  const paths = globSync("dist/*.otf");
  assert.equal(paths.length, 2);
  for (const path of paths) {
    const font = readFileSync(path);
    assert.doesNotMatch(
      font.toString("latin1").replaceAll("\0", ""),
      /Pretendard(?! is a trademark)/i,
    );
    const tables = tablesOf(font);
    const {
      0: copyright,
      1: family,
      6: postScript,
      13: licence,
      14: address,
    } = namesIn(tables.name);
    assert.match(family, /^NimbellCut/);
    assert.match(postScript, /^NimbellCut-/);
    assert.match(copyright, /Kil Hyung-jin/);
    assert.match(licence, /SIL Open Font License/);
    assert.match(address, /OFL/);
  }
});

test("the notices have the full texts for all that Pyodide, Clang and OpenJDK hold", () => {
  const notices = readFileSync("dist/THIRD-PARTY-NOTICES.txt", "utf8").replace(/[\s*]+/g, " ");
  const MIT = "Permission is hereby granted";
  const BSD = "Redistribution and use in source and binary forms";
  // Each holder, with words of the terms that must follow closely.
  for (const [holder, terms] of [
    ["pyodide/pyodide", "Mozilla Public License Version 2.0"],
    ["Exhibit A - Source Code Form License Notice", "Exhibit B"],
    ["PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2", "PSF hereby grants"],
    ["Stefan Krah", BSD], // libmpdec
    ["Thai Open Source Software Center", MIT], // expat
    ["Red Hat, Inc", MIT], // libffi
    ["Jean-loup Gailly", "Permission is granted to anyone"], // zlib
    ["Daan Leijen", MIT], // mimalloc
    ["Makoto Matsumoto", BSD], // Mersenne Twister
    ["HACL Contributors", MIT],
    ["Meta Platforms", BSD], // zstd
    ["Julian R Seward", BSD], // bzip2
    ["liblzma, in Python", "0BSD"],
    ["Eric Wendelin", MIT], // error-stack-parser
    ["wasi-libc as a whole", MIT],
    ["Nuxi", BSD], // cloudlibc
    ["libstdc\\+\\+, the", "GCC RUNTIME LIBRARY EXCEPTION"],
    ["GNU GENERAL PUBLIC LICENSE Version 3", "Preamble"],
    ["OpenJDK 17", "github.com/openjdk/jdk17u, at the tag jdk-17"],
    ["The GNU General Public License \\(GPL\\) Version 2", "Preamble"],
    ['"CLASSPATH" EXCEPTION TO THE GPL', "Linking this library"],
  ]) {
    assert.ok(new RegExp(`${holder}.{0,1500}${terms}`).test(notices), holder);
  }
});

test("off Debian a licence comes from git, without the rest of its repository", () => {
  const [upstream, cwd] = [scratchFolder(), scratchFolder()];
  for (const name of ["LICENSE", "other.c"]) writeFileSync(join(upstream, name), name);
  const script = `set -euo pipefail
    for part in common licences; do . "tools/setup/$part.sh"; done
    cd "$1"
    git init -q && git add . && git -c user.name=Test -c user.email= commit -qm Test --no-gpg-sign
    cd "$2"
    licences_from_source demo "file://$1" HEAD LICENSE`;
  succeed("bash", ["-c", script, "-", upstream, cwd]);
  assert.deepEqual(readdirSync(cwd, { recursive: true }), ["demo", "demo/LICENSE"]);
});
