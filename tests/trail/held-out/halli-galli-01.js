const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin });
const lines = [];

class Queue {
    constructor() {
        this.items = [];
        this.head = 0;
    }
    size() { return this.items.length - this.head; }
    put(v) { this.items.push(v); }
    get() { return this.items[this.head++]; }
    back() { return this.size() > 0 ? this.items[this.items.length - 1] : 0; }
}

rl.on("line", (line) => {
    lines.push(line.split(" ").map((v) => parseInt(v)));
}).on("close", () => {
    const [n, m] = lines[0];
    const decks = [new Queue(), new Queue()];
    const table = [new Queue(), new Queue()];
    for (let i = n; i > 0; i--) {
        decks[0].put(lines[i][0]);
        decks[1].put(lines[i][1]);
    }
    let player = 0;
    for (let step = 0; step < m; step++) {
        table[player].put(decks[player].get());
        if (decks[player].size() === 0) break;
        let ringer = null;
        if (table[player].back() === 5) ringer = 0;
        else if (table[0].back() + table[1].back() === 5) ringer = 1;
        player = 1 - player;
        if (ringer !== null) {
            while (table[1 - ringer].size()) decks[ringer].put(table[1 - ringer].get());
            while (table[ringer].size()) decks[ringer].put(table[ringer].get());
            player = ringer;
        }
    }
    const gap = decks[0].size() - decks[1].size();
    console.log(gap === 0 ? "dosu" : gap > 0 ? "do" : "su");
});
