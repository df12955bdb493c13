#include <iostream>

// Every move takes an odd number, so the second player ends an even pile, and loses.
// 항상 홀수 개를 가져가므로, 돌이 짝수 개이면 후공이 마지막 돌을 가져가서 진다.
int main() {
  int stones = 0;
  std::cin >> stones;
  std::cout << (stones % 2 == 0 ? "SK" : "CY") << '\n';
}
