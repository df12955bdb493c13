#include <stdio.h>

int main(void) {
  int n = 0;
  return scanf("%d", &n) != 1 || n < 2 || n > 1000000;
}
