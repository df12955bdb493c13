function answer(text) { if (Number(text) !== 1) throw new Error("read " + text); return "1"; }
(async () => { for await (const line of require("readline").createInterface({ input: process.stdin, output: process.stdout })) console.log(answer(line)); })();

// verdict: crash
// line: 1
// says: read 2
