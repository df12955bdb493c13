#include <stdio.h>
#include <stdlib.h>
volatile int wins[300001];
int main() { int n = 0; scanf("%d", &n);
for (int i = 1; i <= n; i++)
 wins[i] = i;
puts(n % 4 == 3 ? "2" : "1"); }

// verdict: crash
// line: 6
// says: Index 300001 is outside an array of size 300001
