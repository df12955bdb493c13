const LARGEST = 3_000_000;

const moves = [1, 2];
while (moves.length < 31) moves.push(moves[moves.length - 1] + moves[moves.length - 2]);
const values = new Array(LARGEST + 1).fill(0);
for (let pile = 1; pile <= LARGEST; pile++) {
  const reached = new Array(16).fill(false);
  for (const move of moves) {
    if (move <= pile) reached[values[pile - move]] = true;
  }
  while (reached[values[pile]]) values[pile]++;
}

const [, ...piles] = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
const total = piles.reduce((sum, pile) => sum ^ values[pile], 0);
console.log(total !== 0 ? "koosaga" : "cubelover");
