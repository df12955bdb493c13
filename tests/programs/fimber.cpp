// A solution as a student might write it. Tests turn on faults by naming them in FAULTS, which may
// be an expression, so that one build serves for them all.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <vector>

namespace {

#ifndef FAULTS
#define FAULTS ""
#endif

bool has(const char* fault) {
  return std::strstr(FAULTS, fault) != nullptr;
}

const struct Faults {
  bool short_move_list = has("short-move-list");
  bool no_move_of_one = has("no-move-of-one");
  bool small_mex_array = has("small-mex-array");
  bool table_one_short = has("table-one-short");
  bool whole_pile_forbidden = has("whole-pile-forbidden");
  bool win_lose_only = has("win-lose-only");
  bool period_of_ten = has("period-of-ten");
  bool value_15_lost = has("value-15-lost");
  bool last_pile_skipped = has("last-pile-skipped");
  bool first_pile_skipped = has("first-pile-skipped");
  bool few_piles = has("few-piles");
  bool xor_of_sizes = has("xor-of-sizes");
  bool sum_for_xor = has("sum-for-xor");
  bool names_swapped = has("names-swapped");
} kFaults;

std::vector<int> list_moves() {
  std::vector<int> moves{1, 2};
  while (moves.size() < (kFaults.short_move_list ? 30U : 31U))
    moves.push_back(moves.back() + moves[moves.size() - 2]);
  if (kFaults.no_move_of_one) moves.erase(moves.begin());
  return moves;
}

int value_of(int pile, unsigned seen, const std::vector<unsigned char>& values) {
  const int mex = std::min(std::countr_one(seen), kFaults.small_mex_array ? 10 : 31);
  if (kFaults.period_of_ten && pile >= 10) return values[pile % 10];
  if (kFaults.value_15_lost && mex == 15) return 0;
  return kFaults.win_lose_only ? static_cast<int>(seen & 1) : mex;
}

// Tests run this thousands of times, so it takes the long moves a block of piles at a time.
std::vector<unsigned char> table_up_to(int largest) {
  constexpr int kBlock = 32;
  const std::vector<int> moves = list_moves();
  const auto long_moves = std::ranges::upper_bound(moves, kBlock);
  std::vector<unsigned char> values(largest + kBlock);
  // Each pile's value as one bit, after a block of nothing for the moves that overshoot.
  std::vector<unsigned short> padded(kBlock + values.size());
  unsigned short* const bits = padded.data() + kBlock;

  for (int start = 0; start <= largest; start += kBlock) {
    std::array<unsigned short, kBlock> seen{};
    for (auto move = long_moves; move != moves.end() && *move < start + kBlock; ++move) {
      for (int i = 0; i < kBlock; ++i) seen[i] |= bits[start - *move + i];
    }
    for (int pile = start; pile < start + kBlock; ++pile) {
      unsigned reached = seen[pile - start];
      for (auto move = moves.begin(); move != long_moves; ++move) reached |= bits[pile - *move];
      values[pile] = value_of(pile, reached, values);
      bits[pile] = pile == 0 && kFaults.whole_pile_forbidden ? 0 : 1U << values[pile];
    }
  }
  if (kFaults.table_one_short && largest == 3'000'000) values[largest] = 0;
  return values;
}

}  // namespace

int main() {
  std::size_t count = 0;
  std::cin >> count;
  std::vector<int> piles(count);
  for (int& pile : piles) std::cin >> pile;
  if (kFaults.last_pile_skipped && count > 1) piles.pop_back();
  if (kFaults.first_pile_skipped && count > 1) piles.erase(piles.begin());
  if (kFaults.few_piles && count > 65'535) piles.resize(65'535);

  const std::vector<unsigned char> values = table_up_to(std::ranges::max(piles));
  long long total = 0;
  for (const int pile : piles) {
    const int value = kFaults.xor_of_sizes ? pile : values[pile];
    total = kFaults.sum_for_xor ? total + value : total ^ value;
  }
  std::puts((total != 0) != kFaults.names_swapped ? "koosaga" : "cubelover");
}
