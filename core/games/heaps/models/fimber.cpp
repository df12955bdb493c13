#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);
  int count = 0;
  std::cin >> count;
  std::vector<int> piles(count);
  int largest = 0;
  for (int& pile : piles) {
    std::cin >> pile;
    largest = std::max(largest, pile);
  }

  std::vector<int> moves{1, 2};
  while (moves.back() <= largest) moves.push_back(moves.back() + moves[moves.size() - 2]);

  // A pile's Grundy number is the smallest that no move reaches.
  // 그런디 수는 한 번에 갈 수 있는 그런디 수들의 mex이다.
  std::vector<int> grundy(largest + 1);
  for (int pile = 1; pile <= largest; pile++) {
    int reached = 0;
    for (int i = 0; moves[i] <= pile; i++) reached |= 1 << grundy[pile - moves[i]];
    while ((reached & (1 << grundy[pile])) != 0) grundy[pile]++;
  }

  int total = 0;
  for (const int pile : piles) total ^= grundy[pile];
  std::cout << (total != 0 ? "koosaga" : "cubelover") << '\n';
}
