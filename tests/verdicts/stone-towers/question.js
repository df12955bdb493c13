function answer(text) { if (Number(text) !== 1) throw new Error("read " + text); return "1"; }
require("readline").createInterface({ input: process.stdin, output: process.stdout }).question("", (line) => setTimeout(() => console.log(answer(line)), 1));

// verdict: crash
// line: 1
// says: read 2
