#include <stdio.h>

static int piles[100000];
static char grundy[3000001];

int main(void) {
  int count = 0;
  int largest = 0;
  scanf("%d", &count);
  for (int i = 0; i < count; i++) {
    scanf("%d", &piles[i]);
    if (piles[i] > largest) largest = piles[i];
  }

  int moves[32] = {1, 2};
  for (int i = 2; i < 32; i++) moves[i] = moves[i - 1] + moves[i - 2];

  // A pile's Grundy number is the smallest that no move reaches.
  // 그런디 수는 한 번에 갈 수 있는 그런디 수들의 mex이다.
  for (int pile = 1; pile <= largest; pile++) {
    int reached = 0;
    for (int i = 0; moves[i] <= pile; i++) reached |= 1 << grundy[pile - moves[i]];
    while ((reached >> grundy[pile]) & 1) grundy[pile]++;
  }

  int total = 0;
  for (int i = 0; i < count; i++) total ^= grundy[piles[i]];
  puts(total != 0 ? "koosaga" : "cubelover");
  return 0;
}
