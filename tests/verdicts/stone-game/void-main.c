#include <stdio.h>
void main() {
  int n;
  scanf("%d", &n);
  printf(n % 2 ? "SK" : "CY");
}

// verdict: crash
// line: 2
// says: int main
