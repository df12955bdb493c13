// Nothing here is a fault with the judge's compiler, though a check or Clang's order might object.
#include <algorithm>
#include <cstdio>
#include <string>
#include <utility>
#include <vector>

int table[3][4];
int next() { int number; scanf("%d", &number); return number; }

int main() {
  auto [total, count] = std::make_pair(next(), next());
  int never_used, piles[100], last;
  for (int i = 1; i < count; i++) last = piles[i] = next();
  for (int* pile = &piles[1]; pile != &piles[count]; pile++) total ^= *pile;
  const std::string word = total ? "koosaga" : "cubelover";
  if (word[word.size()] == 0) puts(word.c_str());

  std::vector<int> rest(count - 1);
  if (count < 3) std::sort(&rest[0], &rest[count - 1]);
  if (count == 3) std::fill(table[0], table[0] + 12, 0);
  if (count == 4) std::fill(&table[0][0], &table[3][0], 0);
}

// verdict: pass
