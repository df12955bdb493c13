const lines = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split('\n');

function solve(cards) {
	const picked = [];
	let cursor = 0;
	while (true) {
		const [card] = cards.splice(cursor, 1);
		picked.push(card);
		if (!cards.length) {
			return picked;
		}
		const next = cursor + 1;
		cursor = (next + card) % cards.length;
	}
}

console.log(solve(lines[1].split(' ').map(Number)).join(' '));
