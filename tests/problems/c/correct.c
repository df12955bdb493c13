#include <stdio.h>

int main(void) {
  int n = 0;
  if (scanf("%d", &n) == 1) printf("1 %d\n", n - 1);
}
