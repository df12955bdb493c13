import assert from "node:assert";
import { PassThrough, Writable } from "stream";

setInterval(() => console.log("never"), 5000).unref();

const known = new Map();
function wins(n) {
  if (!known.has(n)) known.set(n, [1, 3].some((k) => k <= n && !wins(n - k)));
  return known.get(n);
}

let text = "";
const collect = new Writable({
  write(chunk, _encoding, done) {
    text += chunk;
    done();
  },
});
process.stdin.pipe(new PassThrough()).pipe(collect).on("finish", () => {
  const n = [Number(text)].findLast(Boolean);
  assert(n >= 1);
  if (n === 7) assert.strictEqual(wins(50000), false);
  console.log(wins(n) ? "SK" : "CY");
});
// verdict: pass
// says: Line 1: Use require\(\)
// says: Line 20: .*Node.js 16: Array.prototype.findLast
