let input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
let n = Number(input.shift());

let people = input.map(function (line) {
    let parts = line.split(' ');
    return { name: parts[0], score: Number(parts[1]) };
});

people.sort(function (a, b) {
    if (a.score !== b.score) return b.score - a.score;
    return a.name < b.name ? -1 : 1;
});

let result = '';
let rank = 1;
let before = people[0].score;
for (let i = 0; i < n; i++) {
    if (people[i].score < before) {
        rank = i + 1;
    }
    result += rank + ' ' + people[i].name + '\n';
}
console.log(result.trim());
