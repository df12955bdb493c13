#include <iostream>

// Every move takes an odd number, so an odd pile takes an odd number of moves.
// 항상 홀수 개를 가져가므로, 돌이 홀수 개이면 차례의 수도 홀수이다.
int main() {
  int stones = 0;
  std::cin >> stones;
  std::cout << (stones % 2 == 1 ? "SK" : "CY") << '\n';
}
