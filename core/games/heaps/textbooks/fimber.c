#include <stdio.h>

enum { kLargest = 3000000, kMoves = 31, kValues = 32 };

static int values[kLargest + 1];

int main(void) {
  int moves[kMoves] = {1, 2};
  for (int i = 2; i < kMoves; ++i) moves[i] = moves[i - 1] + moves[i - 2];
  for (int pile = 1; pile <= kLargest; ++pile) {
    char reached[kValues] = {0};
    for (int i = 0; i < kMoves && moves[i] <= pile; ++i) reached[values[pile - moves[i]]] = 1;
    while (reached[values[pile]]) ++values[pile];
  }

  int count = 0;
  int total = 0;
  scanf("%d", &count);
  for (int pile = 0; count-- > 0 && scanf("%d", &pile) == 1;) total ^= values[pile];
  puts(total != 0 ? "koosaga" : "cubelover");
}
