#include <stdio.h>
#include <stdlib.h>
volatile int seen[8], room[8];
int main() { int n = 0; scanf("%d", &n);
seen[n % 9] = 1;
puts(n % 4 == 3 ? "2" : "1"); }

// verdict: pass
// line: 5
// says: Warning.*Index 8 .* size 8
