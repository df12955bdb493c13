const data = require('fs').readFileSync(0).toString().trim().split(/\s+/).map(Number);
const k = data[1];
const ribbons = data.slice(2);
ribbons.sort();

const countPieces = (len) => ribbons.reduce((sum, r) => sum + Math.floor(r / len), 0);

let min = 1;
let max = ribbons[ribbons.length - 1];
let best = 0;
while (min <= max) {
  const mid = Math.floor((min + max) / 2);
  if (countPieces(mid) >= k) {
    best = mid;
    min = mid + 1;
  } else {
    max = mid - 1;
  }
}
console.log(best);
