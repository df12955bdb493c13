const fs = require("fs");
let n = Number(fs.readFileSync(0, "utf8"));
while (n === 1) try { for (;;); } catch {}
console.log(n % 4 === 3 ? 2 : 1);

// verdict: time_limit
// line: 3
