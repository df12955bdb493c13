// Counts the moves from many piles by how they change a value.
#include <algorithm>
#include <cassert>
#include <numeric>
#include <span>
#include <vector>

#include "core/games/heaps/fibonacci_table.hpp"
#include "core/support/simd.hpp"

namespace nimbell::fimber {
namespace {

// Nearly sorted, so that each move's reads run through the table once, and not all over it.
std::vector<std::uint32_t> by_region(std::span<const std::uint64_t> piles, std::uint32_t size) {
  constexpr int kRegionBits = 9;
  const auto region_of = [](std::uint64_t pile) {
    return static_cast<std::uint32_t>(pile) >> kRegionBits;
  };
  std::vector<std::uint32_t> ends((size >> kRegionBits) + 1);
  for (const std::uint64_t pile : piles) ++ends[region_of(pile)];
  std::partial_sum(ends.begin(), ends.end(), ends.begin());
  std::vector<std::uint32_t> sorted(piles.size());
  for (const std::uint64_t pile : piles)
    sorted[--ends[region_of(pile)]] = static_cast<std::uint32_t>(pile);
  return sorted;
}

template <class Visit>
void for_each_move(std::uint32_t pile, Visit visit) {
  NIMBELL_UNROLL
  for (const std::uint32_t move : kFibonacci) {
    if (move > pile) break;
    visit(move);
  }
}

}  // namespace

[[gnu::always_inline]] inline unsigned FibonacciTable::moves_to(unsigned wanted,
                                                                std::uint32_t pile) const {
  const std::uint8_t* const marks = &marks_[kMargin + pile];
  unsigned found = 0;
  if (wanted >= kFirstRare) {
    for_each_move(pile, [&](std::uint32_t move) {
      if (sign_at(marks - move) == 0) found += rare_value(pile - move) == wanted ? 1 : 0;
    });
    return found;
  }
  const unsigned above_zero = wanted <= kLastUnmarked ? wanted : 0;
  const unsigned bit = wanted <= kLastUnmarked ? 0 : wanted - kLastUnmarked;
  const std::uint8_t* const telling = marks - above_zero;
  for_each_move(pile, [&](std::uint32_t move) { found += *(telling - move) & 1U << bit; });
  return found >> bit;
}

// The kernels are small and called often, which lets a browser optimise them early.

[[gnu::noinline]] unsigned FibonacciTable::count_in_batch(std::span<const std::uint32_t> piles,
                                                          unsigned change) const {
  unsigned count = 0;
  for (const std::uint32_t pile : piles) count += moves_to(value(pile) ^ change, pile);
  return count;
}

[[gnu::noinline]] void FibonacciTable::count_all_of(std::uint32_t pile,
                                                    MovesByChange& counts) const {
  const unsigned own = value(pile);
  for_each_move(pile, [&](std::uint32_t move) { ++counts[own ^ value(pile - move)]; });
}

std::uint64_t FibonacciTable::count_moves(std::span<const std::uint64_t> piles,
                                          unsigned change) const {
  constexpr std::size_t kBatch = 64;
  assert(std::ranges::all_of(piles, [&](std::uint64_t pile) { return pile < size_; }));
  const std::vector<std::uint32_t> sorted = by_region(piles, size_);
  std::uint64_t count = 0;
  for (std::size_t done = 0; done < sorted.size(); done += kBatch) {
    const auto batch = std::span(sorted).subspan(done, std::min(kBatch, sorted.size() - done));
    count += count_in_batch(batch, change);
  }
  return count;
}

FibonacciTable::MovesByChange FibonacciTable::count_all_moves(
    std::span<const std::uint64_t> piles) const {
  assert(std::ranges::all_of(piles, [&](std::uint64_t pile) { return pile < size_; }));
  MovesByChange counts{};
  for (const std::uint32_t pile : by_region(piles, size_)) count_all_of(pile, counts);
  return counts;
}

}  // namespace nimbell::fimber
