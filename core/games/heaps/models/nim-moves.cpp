#include <iostream>
#include <vector>

// A move wins if it leaves an XOR of 0. Each pile has one such size, which must be smaller.
// XOR을 0으로 만드는 수가 이기는 수이다. 더미마다 그런 크기가 하나 있고, 지금보다 작아야 한다.
int main() {
  int count = 0;
  std::cin >> count;
  std::vector<int> piles(count);
  int total = 0;
  for (int& pile : piles) {
    std::cin >> pile;
    total ^= pile;
  }
  int winning = 0;
  for (const int pile : piles) {
    if ((pile ^ total) < pile) winning++;
  }
  std::cout << winning << '\n';
}
