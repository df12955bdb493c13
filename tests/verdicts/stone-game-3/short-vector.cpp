#include <cstdio>
#include <vector>

int main() {
  int stones;
  scanf("%d", &stones);
  std::vector<char> wins(stones + 1);
  for (int base : {1, 3, 4}) wins[base] = true;
  for (int i = 5; i <= stones; i++) wins[i] = !wins[i - 1] || !wins[i - 3] || !wins[i - 4];
  puts(wins[stones] ? "SK" : "CY");
}

// verdict: crash
// line: 8
// says: Index 3 is outside an array of size 2
// says: let this through by luck
