#include <stdio.h>

// Towers of two stones leave the first player stuck only when N % 4 is 3.
int main(void) {
  int stones = 0;
  scanf("%d", &stones);
  puts(stones % 4 == 3 ? "2" : "1");
  return 0;
}
