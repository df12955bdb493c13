#include <iostream>
#include <vector>

// A position wins if some move leaves the other player one that loses.
// 상대에게 필패 상태를 넘겨줄 수 있으면 필승 상태이다.
int main() {
  int stones = 0;
  std::cin >> stones;
  std::vector<bool> wins(stones + 1);
  for (int left = 1; left <= stones; left++) {
    for (const int take : {1, 3, 4}) {
      if (take <= left && !wins[left - take]) wins[left] = true;
    }
  }
  std::cout << (wins[stones] ? "SK" : "CY") << '\n';
}
