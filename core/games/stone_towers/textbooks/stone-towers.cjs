const stones = Number(require("node:fs").readFileSync(0, "utf8"));
const wins = [true, true, true, false];
for (let n = 4; n <= stones; n++) wins.push(wins[n - 4]);
console.log(wins[stones] ? 1 : 2);
