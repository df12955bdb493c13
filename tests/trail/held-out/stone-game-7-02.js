const n = Number(require("fs").readFileSync(0, "utf8"));

const moves = [1];
for (let k = 4; k <= 200; k += 4) {
  moves.push(k);
}

const table = [false];
for (let i = 1; i < 200; i++) {
  table[i] = moves.some((m) => m <= i && !table[i - m]);
}

// 큰 수는 주기로 줄인다
const idx = n < 200 ? n : 100 + (n % 100);
console.log(table[idx] ? "SK" : "CY");
