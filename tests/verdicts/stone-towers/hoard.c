#include <stdio.h>
#include <stdlib.h>

int main() { int n = 0; scanf("%d", &n);
for (;;) { volatile char* more = malloc(1 << 26); for (int i = 0; i < 1 << 26; i += 4096) more[i] = 1; }
puts(n % 4 == 3 ? "2" : "1"); }

// verdict: crash
// line: 5
// says: more than the 512 MB
