#include <cstdio>
#include <iostream>
int main() {
  std::ios::sync_with_stdio(false);
  int n, sum = 0;
  std::cin >> n;
  for (int pile; n-- && std::cin >> pile;) sum ^= pile;
  printf(sum ? "koo" : "cube");
  std::cout << (sum ? "saga" : "lover") << std::endl;
}
// verdict: wrong_answer
// line: 4
// says: cout and printf no longer keep their order
