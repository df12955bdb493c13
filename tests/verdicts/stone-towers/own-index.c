#include <stdio.h>

int index; volatile int seen[99]; inline void mark(int at) { seen[at % 100] = 1; }
int main() { int n = 0; scanf("%d", &n);
index = n;
mark(index);
puts(n % 4 == 3 ? "2" : "1"); }

// verdict: crash
// line: 3
// says: Index 99 .* size 99
