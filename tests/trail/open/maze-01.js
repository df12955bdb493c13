const fs = require("fs");
const [head, ...grid] = fs.readFileSync("/dev/stdin").toString().trim().split("\n");
const [H, W] = head.split(" ").map(Number);

function bfs() {
  const seen = Array(H).fill(Array(W).fill(false));
  const queue = [{ y: 0, x: 0, cost: 0 }];
  seen[0][0] = true;
  while (queue.length > 0) {
    const { y, x, cost } = queue.shift();
    if (y === H - 1 && x === W - 1) {
      return cost;
    }
    for (const [ny, nx] of [[y + 1, x], [y - 1, x], [y, x + 1], [y, x - 1]]) {
      if (ny < 0 || ny >= H || nx < 0 || nx >= W) continue;
      if (grid[ny][nx] === "#" || seen[ny][nx]) continue;
      seen[ny][nx] = true;
      queue.push({ y: ny, x: nx, cost: cost + 1 });
    }
  }
  return -1;
}

console.log(bfs());
