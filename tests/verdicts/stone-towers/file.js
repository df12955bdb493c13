const fs = require("fs");
let n = Number(fs.readFileSync(0, "utf8"));
fs.readFileSync("in.txt");
console.log(n % 4 === 3 ? 2 : 1);

// verdict: crash
// line: 3
// says: file “in.txt”
