// A solution as a student might write it. Tests turn on a fault by defining its name.
#include <algorithm>
#include <cstdio>
#include <iostream>
#include <string_view>
#include <vector>

namespace {

#ifndef FAULTS
#define FAULTS ""
#endif

constexpr bool has(std::string_view fault) {
  return std::string_view(FAULTS).find(fault) != std::string_view::npos;
}

std::vector<int> list_moves() {
  std::vector<int> moves{1, 2};
  while (moves.size() < (has("short-move-list") ? 30U : 31U))
    moves.push_back(moves.back() + moves[moves.size() - 2]);
  if (has("no-move-of-one")) moves.erase(moves.begin());
  return moves;
}

unsigned char mex_of(unsigned seen) {
  unsigned char mex = 0;
  while (mex < (has("small-mex-array") ? 10 : 31) && (seen >> mex & 1) != 0) ++mex;
  return mex;
}

std::vector<unsigned char> table_up_to(int largest) {
  const std::vector<int> moves = list_moves();
  std::vector<unsigned char> values(largest + 1);
  for (int pile = 1; pile <= largest - (has("table-one-short") && largest == 3'000'000 ? 1 : 0);
       ++pile) {
    unsigned seen = 0;
    for (const int move : moves) {
      if (move + (has("whole-pile-forbidden") ? 1 : 0) > pile) break;
      seen |= 1U << values[pile - move];
    }
    const unsigned char mex = mex_of(seen);
    values[pile] = has("win-lose-only") ? seen & 1 : mex;
    if (has("period-of-ten")) values[pile] = values[pile % 10];
    if (has("value-15-lost") && mex == 15) values[pile] = 0;
  }
  return values;
}

}  // namespace

int main() {
  std::size_t count = 0;
  std::cin >> count;
  std::vector<int> piles(count);
  for (int& pile : piles) std::cin >> pile;
  if (has("last-pile-skipped") && count > 1) piles.pop_back();
  if (has("first-pile-skipped") && count > 1) piles.erase(piles.begin());
  if (has("few-piles") && count > 65'535) piles.resize(65'535);

  const std::vector<unsigned char> values = table_up_to(std::ranges::max(piles));
  long long total = 0;
  for (const int pile : piles) {
    const int value = has("xor-of-sizes") ? pile : values[pile];
    total = has("sum-for-xor") ? total + value : total ^ value;
  }
  std::puts((total != 0) != has("names-swapped") ? "koosaga" : "cubelover");
}
