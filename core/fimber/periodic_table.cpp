#include "core/fimber/periodic_table.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

namespace nimbell::fimber {
namespace {

void extend(std::vector<std::uint8_t>& values, std::span<const std::uint32_t> moves,
            std::size_t size) {
  std::size_t pile = values.size();
  values.resize(size);
  for (; pile < size; ++pile) {
    std::uint64_t reached = 0;
    for (const std::uint32_t move : moves) {
      if (move > pile) break;
      // 64 moves can reach the value 64, but only by leaving out a smaller one.
      const unsigned value = values[pile - move];
      reached |= std::uint64_t{value < 64} << value % 64;
    }
    values[pile] = static_cast<std::uint8_t>(std::countr_one(reached));
  }
}

// How far back the last `window` values occurred most recently.
// This is Knuth-Morris-Pratt, run from the end: long runs of one value make simpler searches slow.
std::optional<std::size_t> distance_to_repeat(std::span<const std::uint8_t> values,
                                              std::size_t window) {
  const auto back = [&](std::size_t distance) { return values[values.size() - 1 - distance]; };
  std::vector<std::size_t> borders(window);
  std::size_t matched = 0;
  for (std::size_t at = 1; at < values.size(); ++at) {
    while (matched > 0 && back(at) != back(matched)) matched = borders[matched - 1];
    if (back(at) == back(matched)) ++matched;
    if (matched == window) return at + 1 - window;
    if (at < window) borders[at] = matched;
  }
  return std::nullopt;
}

}  // namespace

PeriodicTable::PeriodicTable(std::span<const std::uint32_t> moves, std::uint32_t budget) {
  assert(!moves.empty() && moves.size() <= 64 && std::ranges::is_sorted(moves));
  const std::size_t window = moves.back();
  const std::size_t most = std::size_t{budget} + 1;
  std::optional<std::size_t> length;
  while (!length && values_.size() < most) {
    extend(values_, moves, std::min(std::max(2 * values_.size(), 4 * window), most));
    length = distance_to_repeat(values_, window);
  }
  if (!length) return;

  std::size_t start = values_.size() - *length;
  while (start > 0 && values_[start - 1] == values_[start - 1 + *length]) --start;
  period_ = {static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(*length)};
  for (const std::uint8_t value : std::span(values_).last(*length)) whole_period_.include(value);
}

Extent<std::uint8_t> PeriodicTable::extent(std::uint64_t first, std::uint64_t last) const {
  Extent<std::uint8_t> found;
  for (std::uint64_t pile = first; pile <= last; ++pile) {
    if (period_ && pile >= period_->start && last - pile >= period_->length) {
      found.include(whole_period_);
      break;
    }
    found.include(static_cast<std::uint8_t>(value(pile)));
  }
  return found;
}

}  // namespace nimbell::fimber
