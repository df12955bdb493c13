#include <cstdio>
#include <iostream>

int main() {
  std::ios_base::sync_with_stdio(0);
  int count, pile = 0, total = 0;
  std::cin >> count;
  while (count-- > 0 && scanf("%d", &pile) == 1) total ^= pile;
  std::cout << (total ? "koosaga" : "cubelover");
}

// verdict: wrong_answer
// line: 5
// says: cin has already taken the input that scanf
// never says: [Mm]istake
