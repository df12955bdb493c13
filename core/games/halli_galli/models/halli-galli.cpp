#include <array>
#include <deque>
#include <iostream>

int main() {
  int cards = 0;
  int steps = 0;
  std::cin >> cards >> steps;
  // Do is player 0. The input lists each deck from the bottom up.
  // 도도가 0번이다. 입력은 덱의 맨 아래 카드부터 주어진다.
  std::array<std::deque<int>, 2> decks;
  std::array<std::deque<int>, 2> grounds;
  for (int i = 0, card = 0; i < 2 * cards && std::cin >> card; i++) decks[i % 2].push_front(card);

  for (int step = 0; step < steps; step++) {
    const int player = step % 2;
    grounds[player].push_back(decks[player].front());
    decks[player].pop_front();
    if (decks[player].empty()) break;  // before any bell · 종보다 먼저
    const int dos = grounds[0].empty() ? 0 : grounds[0].back();
    const int sus = grounds[1].empty() ? 0 : grounds[1].back();
    if (dos != 5 && sus != 5 && dos + sus != 5) continue;
    const int ringer = dos == 5 || sus == 5 ? 0 : 1;
    for (const int owner : {1 - ringer, ringer}) {
      for (const int card : grounds[owner]) decks[ringer].push_back(card);
      grounds[owner].clear();
    }
  }

  if (decks[0].size() == decks[1].size()) {
    std::cout << "dosu\n";
  } else {
    std::cout << (decks[0].size() > decks[1].size() ? "do\n" : "su\n");
  }
}
