#include <iostream>

// A table of small piles shows that the losing ones repeat every 7: 0, 2, 7, 9, ...
// 작은 N으로 표를 만들어 보면 필패 상태가 7마다 반복된다: 0, 2, 7, 9, ...
int main() {
  long long stones = 0;
  std::cin >> stones;
  std::cout << (stones % 7 != 0 && stones % 7 != 2 ? "SK" : "CY") << '\n';
}
