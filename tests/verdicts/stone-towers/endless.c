#include <stdio.h>
#include <stdlib.h>

int main() { int n = 0; scanf("%d", &n);
volatile int i = 0;
while (n == 9) i++;
puts(n % 4 == 3 ? "2" : "1"); }

// verdict: time_limit
// line: 6
// says: may never end
