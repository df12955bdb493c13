#include <iostream>

// The first player loses exactly when the XOR of the piles is 0.
// 더미의 크기를 모두 XOR한 값이 0일 때만 선공이 진다.
int main() {
  int count = 0;
  std::cin >> count;
  int total = 0;
  for (int i = 0; i < count; i++) {
    int pile = 0;
    std::cin >> pile;
    total ^= pile;
  }
  std::cout << (total != 0 ? "koosaga" : "cubelover") << '\n';
}
