const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const [N, M] = input[0].split(' ').map(Number);

let doDeck = [];
let suDeck = [];
for (let i = N; i >= 1; i--) {
  const [a, b] = input[i].trim().split(' ');
  doDeck.push(a);
  suDeck.push(b);
}

let doGround = [];
let suGround = [];
for (let i = 0; i < M; i++) {
  if (i % 2 == 0) doGround.push(doDeck.shift());
  else suGround.push(suDeck.shift());
  if (doDeck.length == 0 || suDeck.length == 0) break;

  const x = doGround[doGround.length - 1];
  const y = suGround[suGround.length - 1];
  if (x == 5 || y == 5) {
    doDeck.push(...suGround, ...doGround);
    doGround = [];
    suGround = [];
  } else if (x && y && x + y == 5) {
    suDeck.push(...doGround, ...suGround);
    doGround = [];
    suGround = [];
  }
}

if (doDeck.length > suDeck.length) console.log('do');
else if (doDeck.length < suDeck.length) console.log('su');
else console.log('dosu');
