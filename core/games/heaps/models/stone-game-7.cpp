#include <iostream>

// A power of 4 is 1 or 4 modulo 5, so the losing piles repeat every 5: 0, 2, 5, 7, ...
// 4의 거듭제곱을 5로 나눈 나머지는 1 또는 4라서 필패 상태가 5마다 반복된다: 0, 2, 5, 7, ...
int main() {
  long long stones = 0;
  std::cin >> stones;
  std::cout << (stones % 5 != 0 && stones % 5 != 2 ? "SK" : "CY") << '\n';
}
