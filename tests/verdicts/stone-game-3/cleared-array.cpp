#include <iostream>
int main() {
  int n;
  std::cin >> n;
  bool wins[n + 5] = {false};
  int seen[n + 5][2]{}, *none[n] = {nullptr};
  for (int i = 1; i <= n; i++)
    for (int take : {1, 3, 4}) wins[i] |= take <= i && !wins[i - take];
  std::cout << (wins[n] && !seen[n][1] && !none[n - 1] ? "SK" : "CY");
}
// verdict: pass
