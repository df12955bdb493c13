#include <iostream>
#include <vector>

// Whoever finds no stones has won, since the other player took the last.
// 돌이 0개이면 상대가 마지막 돌을 가져간 것이므로 필승 상태이다.
int main() {
  int stones = 0;
  std::cin >> stones;
  std::vector<bool> wins(stones + 1);
  wins[0] = true;
  for (int left = 1; left <= stones; left++) {
    for (const int take : {1, 3, 4}) {
      if (take <= left && !wins[left - take]) wins[left] = true;
    }
  }
  std::cout << (wins[stones] ? "SK" : "CY") << '\n';
}
