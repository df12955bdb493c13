#include <stdio.h>
#include <stdlib.h>

int main() { int n = 0; scanf("%d", &n);
volatile int d = n <= 70;
n /= d;
puts(n % 4 == 3 ? "2" : "1"); }

// verdict: crash
// line: 6
// says: divides by zero
