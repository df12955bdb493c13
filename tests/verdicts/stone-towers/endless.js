const n = Number(require("fs").readFileSync(0, "utf8"));
const cells = new Int32Array(9000);
while (n === 1) try {
  for (let i = 0; i < 3000; i++) cells[i] += i;
  for (let i = 1; i < 9000; i++) cells[i] = (cells[i - 1] + 7) % (i + n);
  for (let i = 0; i < 3000; i++) cells[i] -= i;
} catch {}
console.log(n % 4 === 3 ? 2 : 1);

// verdict: time_limit
// line: 5
// says: Much of the program’s time goes here
