function answer(text) { if (Number(text) !== 1) throw new Error("read " + text); return "1"; }
const lines = [], reader = require("readline").createInterface({ input: process.stdin, output: process.stdout });
reader.on("line", (line) => { lines.push(line); reader.close(); })
  .on("close", () => { console.log("%s", answer(lines[0])); process.exit(); });

// verdict: crash
// line: 1
// says: read 2
