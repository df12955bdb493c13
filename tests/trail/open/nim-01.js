var fs = require('fs');
var lines = fs.readFileSync('/dev/stdin', 'utf8').split('\n');
var count = parseInt(lines[0]);
var piles = lines[1].trim().split(' ').map(parseInt);

function nimSum(list) {
    var sum = 0;
    for (var i = 0; i < count; i++) {
        sum = sum ^ list[i];
    }
    return sum;
}

if (nimSum(piles) !== 0) {
    console.log('koosaga');
} else {
    console.log('cubelover');
}
