#include <iostream>
#include <vector>

// A line uses two corners and splits the rest into two games, whose Grundy numbers XOR.
// 선분은 꼭짓점 두 개를 쓰고 나머지를 두 게임으로 나눈다. 두 게임의 그런디 수는 XOR한다.
int main() {
  int corners = 0;
  std::cin >> corners;
  std::vector<int> grundy(corners + 1);
  for (int size = 2; size <= corners; size++) {
    int reached = 0;
    for (int left = 0; left <= size - 2; left++)
      reached |= 1 << (grundy[left] ^ grundy[size - 2 - left]);
    while ((reached & (1 << grundy[size])) != 0) grundy[size]++;
  }
  std::cout << (grundy[corners] != 0 ? 1 : 2) << '\n';
}
