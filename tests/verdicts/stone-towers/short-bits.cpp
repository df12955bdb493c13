#include <iostream>
#include <vector>
int read, write;
int main() {
  std::cin >> read;
  std::vector<bool> loses(read + 1);
  loses[3] = true;
  for (int i = 4; i <= read; i++) loses[i] = loses[i - 4];
  std::cout << 1 + loses[read];
}

// verdict: crash
// line: 7
// says: Index 3 is outside an array of size 2
