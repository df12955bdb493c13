#include "core/games/heaps/periodic_table.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <set>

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

void extend_by_splits(std::vector<std::uint8_t>& values, std::size_t size) {
  for (std::size_t pile = values.size(); pile < size; ++pile) {
    std::uint64_t reached = 0;
    for (std::size_t part = 0; 2 * part + 2 <= pile; ++part)
      reached |= std::uint64_t{1} << (values[part] ^ values[pile - 2 - part]);
    values.push_back(static_cast<std::uint8_t>(std::countr_one(reached)));
  }
}

std::uint64_t last_with_new_remainder(std::span<const std::uint64_t> moves, std::uint32_t divisor) {
  std::set<std::uint64_t> remainders;
  std::uint64_t last = 0;
  for (const std::uint64_t move : moves) {
    if (remainders.insert(move % divisor).second) last = move;
  }
  return last;
}

}  // namespace

PeriodicTable::PeriodicTable(std::span<const std::uint32_t> moves, std::uint32_t budget) {
  assert(!moves.empty() && moves.size() <= 64 && std::ranges::is_sorted(moves));
  const std::size_t window = moves.back();
  const std::size_t most = std::size_t{budget} + 1;
  while (!period_ && values_.size() < most) {
    extend(values_, moves, std::min(std::max(2 * values_.size(), 4 * window), most));
    if (const auto period = apparent_period(window)) settle(*period);
  }
}

PeriodicTable PeriodicTable::of_powers(std::span<const std::uint64_t> powers) {
  assert(powers.size() >= 2 && powers.size() <= 64 && powers[1] <= kBudget);
  std::vector<std::uint32_t> within_budget;
  for (const std::uint64_t power : powers) {
    if (power <= kBudget) within_budget.push_back(static_cast<std::uint32_t>(power));
  }
  PeriodicTable table;
  for (std::size_t size = 4 * within_budget[1]; !table.period_ && table.values_.size() <= kBudget;
       size *= 2) {
    extend(table.values_, within_budget, std::min<std::size_t>(size, kBudget + 1));
    const std::size_t known = table.values_.size();
    const auto period = table.apparent_period(known / 2);
    if (period && period->start == 0 &&
        last_with_new_remainder(powers, period->length) + period->length <= known)
      table.settle(*period);
  }
  return table;
}

PeriodicTable PeriodicTable::of_splits() {
  PeriodicTable table;
  for (std::size_t size = 16; !table.period_; size *= 2) {
    extend_by_splits(table.values_, size);
    const auto period = table.apparent_period(size / 2);
    // The proof needs parts that are not empty.
    if (period && 2 * (std::max(period->start, 1U) + period->length + 1) <= size)
      table.settle(*period);
  }
  return table;
}

std::optional<Period> PeriodicTable::apparent_period(std::size_t window) const {
  const std::optional<std::size_t> length = distance_to_repeat(values_, window);
  if (!length) return std::nullopt;
  std::size_t start = values_.size() - *length;
  while (start > 0 && values_[start - 1] == values_[start - 1 + *length]) --start;
  return Period{static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(*length)};
}

void PeriodicTable::settle(Period period) {
  period_ = period;
  for (const std::uint8_t value : std::span(values_).last(period.length))
    whole_period_.include(value);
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
