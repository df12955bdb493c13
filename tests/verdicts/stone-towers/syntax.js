const fs = require("fs");
let n = Number(fs.readFileSync(0, "utf8"));
let = = 2;
console.log(n % 4 === 3 ? 2 : 1);

// verdict: compile_error
// line: 3
