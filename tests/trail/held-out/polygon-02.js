const N = parseInt(require('fs').readFileSync('/dev/stdin').toString());

let nimber = new Array(N + 1).fill(0);

for (let size = 2; size <= N; size++) {
    let visited = {};
    let remain = size - 1;
    for (let a = 0; a <= remain; a++) {
        let b = remain - a;
        visited[nimber[a] | nimber[b]] = true;
    }
    let value = 0;
    while (visited[value]) {
        value++;
    }
    nimber[size] = value;
}

console.log(nimber[N] === 0 ? '2' : '1');
