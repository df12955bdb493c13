#include <stdio.h>
int main() {
  int n = 0;
  scanf("%d", n);
  puts(n % 2 ? "SK" : "CY");
}

// verdict: crash
// line: 4
// says: &n
