const [first, second] = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');

const solution = (n, piles) => {
  const all = piles.reduce((acc, cur) => acc ^ cur, 0);
  const ways = 0;
  piles.forEach((pile) => {
    const target = pile ^ all;
    if (target < pile) {
      ways += 1;
    }
  });
  return ways;
};

console.log(solution(+first, second.split(' ').map((v) => +v)));
