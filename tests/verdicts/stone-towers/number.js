const fs = require("fs");
let n = Number(fs.readFileSync(0, "utf8"));
process.stdout.write(1);
console.log(n % 4 === 3 ? 2 : 1);

// verdict: crash
// line: 3
// says: TypeError.*"chunk" argument
