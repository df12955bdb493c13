const [, ...piles] = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const largest = piles.reduce((a, b) => Math.max(a, b));

const moves = [1, 2];
while (moves.at(-1) <= largest) moves.push(moves.at(-1) + moves.at(-2));

// A pile's Grundy number is the smallest that no move reaches.
// 그런디 수는 한 번에 갈 수 있는 그런디 수들의 mex이다.
const grundy = new Uint8Array(largest + 1);
for (let pile = 1; pile <= largest; pile++) {
  let reached = 0;
  for (let i = 0; moves[i] <= pile; i++) reached |= 1 << grundy[pile - moves[i]];
  while ((reached >> grundy[pile]) & 1) grundy[pile]++;
}

const total = piles.reduce((sum, pile) => sum ^ grundy[pile], 0);
console.log(total !== 0 ? "koosaga" : "cubelover");
