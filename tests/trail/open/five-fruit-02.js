const rl = require('readline').createInterface({
  input: process.stdin,
  output: process.stdout,
  terminal: false,
});

let input = [];
rl.on('line', function (line) {
  input.push(line);
});
rl.on('close', function () {
  const N = Number(input[0]);
  const card = input[1].split(' ').map((el) => Number(el));
  const last = N - 1;
  let bell = 0;
  let i = 1;
  while (i < last) {
    if (card[i] === 5) {
      bell++;
    } else if (card[i - 1] + card[i] === 5) {
      bell++;
    }
    i++;
  }
  console.log(bell);
});
