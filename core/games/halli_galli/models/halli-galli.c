#include <stdio.h>

// No more cards join a deck than there are steps, so its array never has to wrap around.
// 덱에 들어오는 카드는 단계 수를 넘지 않으므로 배열을 돌려 쓸 필요가 없다.
static int decks[2][30000 + 2500000];
static int grounds[2][60000];

int main(void) {
  int cards = 0;
  int steps = 0;
  scanf("%d %d", &cards, &steps);
  // Do is player 0. The input lists each deck from the bottom up.
  // 도도가 0번이다. 입력은 덱의 맨 아래 카드부터 주어진다.
  for (int i = cards - 1; i >= 0; i--) scanf("%d %d", &decks[0][i], &decks[1][i]);
  int top[2] = {0, 0};
  int end[2] = {cards, cards};
  int laid[2] = {0, 0};

  for (int step = 0; step < steps; step++) {
    const int player = step % 2;
    grounds[player][laid[player]++] = decks[player][top[player]++];
    if (top[player] == end[player]) break;  // before any bell · 종보다 먼저
    const int dos = laid[0] > 0 ? grounds[0][laid[0] - 1] : 0;
    const int sus = laid[1] > 0 ? grounds[1][laid[1] - 1] : 0;
    if (dos != 5 && sus != 5 && dos + sus != 5) continue;
    const int ringer = dos == 5 || sus == 5 ? 0 : 1;
    for (int i = 0; i < laid[1 - ringer]; i++)
      decks[ringer][end[ringer]++] = grounds[1 - ringer][i];
    for (int i = 0; i < laid[ringer]; i++) decks[ringer][end[ringer]++] = grounds[ringer][i];
    laid[0] = laid[1] = 0;
  }

  const int lead = (end[0] - top[0]) - (end[1] - top[1]);
  if (lead == 0) {
    puts("dosu");
  } else {
    puts(lead > 0 ? "do" : "su");
  }
  return 0;
}
