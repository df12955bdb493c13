#include <stdio.h>
#include <stdlib.h>

int main() { int n = 0; scanf("%d", &n);
if (!freopen("input.txt", "r", stdin)) n = 0;
puts(n % 4 == 3 ? "2" : "1"); }

// verdict: wrong_answer
// line: 5
// says: opens the file “input.txt”
