// The Grundy value of a pile, under any move set.
#pragma once

#include <cstdint>
#include <optional>

#include "core/games/heaps/fibonacci_table.hpp"
#include "core/games/heaps/moves.hpp"
#include "core/games/heaps/periodic_table.hpp"

namespace nimbell::fimber {

using Value = std::uint64_t;

class Values {
 public:
  // For a list, powers or splitting, this searches for the period.
  explicit Values(MoveSet moves = {});

  const MoveSet& moves() const { return moves_; }
  std::optional<Period> period() const { return periodic_ ? periodic_->period() : std::nullopt; }

  // The largest pile whose value can be had.
  Pile limit() const;

  // Makes of() ready for piles up to `largest`, which is at most limit().
  void reach(Pile largest);

  // Null under other moves.
  FibonacciTable* fibonacci_table() { return is_fibonacci() ? &fibonacci_ : nullptr; }
  const FibonacciTable* fibonacci_table() const { return is_fibonacci() ? &fibonacci_ : nullptr; }

  // O(1).
  Value of(Pile pile) const {
    if (is_fibonacci()) return fibonacci_.value(static_cast<std::size_t>(pile));
    return periodic_ ? periodic_->value(pile) : moves_.count_up_to(pile);
  }

  // The least and greatest value of the piles from `first` to `last`, both included.
  Extent<Value> extent(Pile first, Pile last) const;

 private:
  bool is_fibonacci() const { return moves_.kind() == MoveSet::Kind::Fibonacci; }

  MoveSet moves_;
  FibonacciTable fibonacci_;
  std::optional<PeriodicTable> periodic_;
};

}  // namespace nimbell::fimber
