#include <iostream>

// An odd pile n has the Grundy number (n + 1) / 2, and an even one n / 2 - 1.
// 크기가 n인 더미의 그런디 수는 n이 홀수이면 (n + 1) / 2, 짝수이면 n / 2 - 1이다.
int main() {
  int count = 0;
  std::cin >> count;
  int total = 0;
  for (int i = 0; i < count; i++) {
    int pile = 0;
    std::cin >> pile;
    total ^= pile % 2 == 1 ? (pile + 1) / 2 : pile / 2 - 1;
  }
  std::cout << (total != 0 ? "koosaga" : "cubelover") << '\n';
}
