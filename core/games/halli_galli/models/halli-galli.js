const [, steps, ...deal] = require("node:fs")
  .readFileSync(0, "utf8")
  .trim()
  .split(/\s+/)
  .map(Number);

// Do is player 0. The input lists each deck from the bottom up.
// 도도가 0번이다. 입력은 덱의 맨 아래 카드부터 주어진다.
const decks = [0, 1].map((player) => deal.filter((_, at) => at % 2 === player).reverse());
// shift() can be slow, so played cards stay, and these count them.
// shift()는 느릴 수 있어서 낸 카드는 그대로 두고 장수만 센다.
const played = [0, 0];
const sizeOf = (player) => decks[player].length - played[player];
let grounds = [[], []];

for (let step = 0; step < steps; step++) {
  const player = step % 2;
  grounds[player].push(decks[player][played[player]++]);
  if (sizeOf(player) === 0) break; // before any bell · 종보다 먼저
  const dos = grounds[0].at(-1) ?? 0;
  const sus = grounds[1].at(-1) ?? 0;
  if (dos === 5 || sus === 5 || dos + sus === 5) {
    const ringer = dos === 5 || sus === 5 ? 0 : 1;
    for (const card of [...grounds[1 - ringer], ...grounds[ringer]]) decks[ringer].push(card);
    grounds = [[], []];
  }
}

const lead = sizeOf(0) - sizeOf(1);
console.log(lead > 0 ? "do" : lead < 0 ? "su" : "dosu");
