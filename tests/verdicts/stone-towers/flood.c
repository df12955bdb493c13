#include <stdio.h>
#include <stdlib.h>

int main() { int n = 0; scanf("%d", &n);
while (n == 2) puts("1");
puts(n % 4 == 3 ? "2" : "1"); }

// verdict: wrong_answer
// line: 5
// says: printed too much.*\n.*may never end
