const text = require("fs").readfileSync(0);
// verdict: crash
// line: 1
// says: readfileSync is not a function
