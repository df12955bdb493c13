function answer(text) { if (Number(text) !== 1) throw new Error("read " + text); return "1"; }
import fs, {
  readSync } from "node:fs";
const bytes = Buffer.alloc(99), count = await readSync(0, bytes, 0, 99);
fs.writeFileSync(1, answer(bytes.toString("utf8", 0, count)));

// verdict: crash
// line: 1
// says: read 2
