function wins(n) {
  const fewer = n - 1;
  return loses(fewer) || loses(n - 3);
}
const loses = (n) => !wins(n);
console.log(wins(Number(require("fs").readFileSync(0))) ? "SK" : "CY");
// verdict: crash
// line: 3
// says: The stack overflows
