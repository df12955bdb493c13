// Towers of two stones leave the first player stuck only when N % 4 is 3.
const stones = Number(require("node:fs").readFileSync(0, "utf8"));
console.log(stones % 4 === 3 ? 2 : 1);
