#include <iostream>

// Towers of two stones leave the first player stuck only when N % 4 is 3.
int main() {
  int stones = 0;
  std::cin >> stones;
  std::cout << (stones % 4 == 3 ? 2 : 1) << '\n';
}
