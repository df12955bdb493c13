#include "core/games/heaps/values.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>

namespace nimbell::fimber {

Values::Values(MoveSet moves) : moves_(std::move(moves)) {
  using enum MoveSet::Kind;
  if (moves_.kind() == List) periodic_.emplace(moves_.up_to(kLargestPile));
  if (moves_.kind() == Powers)
    periodic_ = PeriodicTable::of_powers(moves_.takes_up_to(kLargestPile));
  if (moves_.kind() == Split) periodic_ = PeriodicTable::of_splits();
}

Pile Values::limit() const {
  if (is_fibonacci()) return kLargestFibonacciPile;
  return periodic_ && !periodic_->period() ? PeriodicTable::kBudget : kLargestPile;
}

void Values::reach(Pile largest) {
  assert(largest <= limit());
  if (is_fibonacci()) fibonacci_.extend(static_cast<std::uint32_t>(largest));
}

Extent<Value> Values::extent(Pile first, Pile last) const {
  assert(first <= last);
  if (moves_.is_chain()) {
    // The values of odd piles only rise, and so do those of even ones.
    Extent<Value> found;
    for (const Pile pile : {first, std::min(first + 1, last), last - (last > first ? 1 : 0), last})
      found.include(of(pile));
    return found;
  }
  if (periodic_) {
    const auto [low, high] = periodic_->extent(first, last);
    return {low, high};
  }
  const unsigned seen =
      fibonacci_.values_between(static_cast<std::size_t>(first), static_cast<std::size_t>(last));
  return {static_cast<Value>(std::countr_zero(seen)), static_cast<Value>(std::bit_width(seen)) - 1};
}

}  // namespace nimbell::fimber
