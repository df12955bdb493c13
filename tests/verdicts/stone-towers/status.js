const fs = require("fs");
let n = Number(fs.readFileSync(0, "utf8"));
try { process.exit(n + 4); } catch { n = 0; }
console.log(n % 4 === 3 ? 2 : 1);

// verdict: crash
// says: status 5
