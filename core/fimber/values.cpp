#include "core/fimber/values.hpp"

#include <bit>
#include <cassert>
#include <utility>

namespace nimbell::fimber {

Values::Values(MoveSet moves) : moves_(std::move(moves)) {
  if (moves_.kind() == MoveSet::Kind::List) listed_.emplace(moves_.up_to(kLargestPile));
}

Pile Values::limit() const {
  if (moves_.kind() == MoveSet::Kind::Fibonacci) return kLargestFibonacciPile;
  return listed_ && !listed_->period() ? PeriodicTable::kBudget : kLargestPile;
}

void Values::reach(Pile largest) {
  assert(largest <= limit());
  if (moves_.kind() == MoveSet::Kind::Fibonacci)
    fibonacci_.extend(static_cast<std::uint32_t>(largest));
}

Extent<Value> Values::extent(Pile first, Pile last) const {
  assert(first <= last);
  if (moves_.kind() == MoveSet::Kind::Any) return {first, last};
  if (listed_) {
    const auto [low, high] = listed_->extent(first, last);
    return {low, high};
  }
  const unsigned seen =
      fibonacci_.values_between(static_cast<std::size_t>(first), static_cast<std::size_t>(last));
  return {static_cast<Value>(std::countr_zero(seen)), static_cast<Value>(std::bit_width(seen)) - 1};
}

}  // namespace nimbell::fimber
