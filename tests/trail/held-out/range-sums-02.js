const rows = require('fs').readFileSync('/dev/stdin', 'utf-8').trim().split('\n')
const toNums = s => s.split(' ').map(Number)

const [n, q] = toNums(rows[0])
const arr = toNums(rows[1])
const acc = [0]
arr.forEach((v, i) => {
  acc.push(acc[i] + v)
})

const answer = []
for (const row of rows.slice(2, 2 + n)) {
  const [from, to] = toNums(row)
  answer.push(acc[to] - acc[from - 1])
}
console.log(answer.join('\n'))
