#include <iostream>

// It is as in Nim, except that the result is reversed when every pile is 1.
// 보통의 님 게임과 같고, 모든 더미가 1일 때만 결과가 뒤집힌다.
int main() {
  int count = 0;
  std::cin >> count;
  int total = 0;
  bool only_ones = true;
  for (int i = 0; i < count; i++) {
    int pile = 0;
    std::cin >> pile;
    total ^= pile;
    if (pile > 1) only_ones = false;
  }
  const bool wins = only_ones ? total == 0 : total != 0;
  std::cout << (wins ? "koosaga" : "cubelover") << '\n';
}
