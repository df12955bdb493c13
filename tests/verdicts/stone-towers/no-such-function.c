#include <stdio.h>
#include <stdlib.h>

int main() { int n = 0; scanf("%d", &n);
print("%d", n);
puts(n % 4 == 3 ? "2" : "1"); }

// verdict: compile_error
// line: 5
