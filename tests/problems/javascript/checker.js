const { readFileSync } = require("node:fs");

const numbersIn = (path) => readFileSync(path, "utf8").trim().split(/\s+/).map(Number);
const [[n], [a, b]] = process.argv.slice(2, 4).map(numbersIn);
if (!(a > 0 && b > 0 && a + b === n)) {
  console.error("Not a split.");
  process.exit(1);
}
