#include <stdio.h>

static char wins[5000001];

int main(void) {
  int stones = 0;
  scanf("%d", &stones);
  for (int n = 0; n <= stones; ++n) wins[n] = (char)(n < 4 ? n != 3 : wins[n - 4]);
  puts(wins[stones] ? "1" : "2");
}
