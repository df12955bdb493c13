const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
const [, steps, ...deal] = words.map(Number);

// A played card stays in its array, and only the position of the top moves on.
const decks = [0, 1].map((player) => deal.filter((_, at) => at % 2 === player).reverse());
const tops = [0, 0];
const sizeOf = (player) => decks[player].length - tops[player];
let grounds = [[], []];

for (let step = 0; step < steps; step++) {
  const player = step % 2;
  grounds[player].push(decks[player][tops[player]++]);
  if (sizeOf(player) === 0) break;
  const [a, b] = grounds.map((ground) => ground[ground.length - 1] ?? 0);
  if (a !== 5 && b !== 5 && a + b !== 5) continue;
  const ringer = a === 5 || b === 5 ? 0 : 1;
  for (const card of grounds[1 - ringer].concat(grounds[ringer])) decks[ringer].push(card);
  grounds = [[], []];
}

const lead = sizeOf(0) - sizeOf(1);
console.log(lead > 0 ? "do" : lead < 0 ? "su" : "dosu");
