function answer(text) { if (Number(text) !== 1) throw new Error("read " + text); return "1"; }
let text = ""; process.stdin.setEncoding("utf8").on("data", (chunk) => { text += chunk; });
process.on("exit", () => require("fs").writeSync(1, answer(text)));

// verdict: crash
// line: 1
// says: read 2
