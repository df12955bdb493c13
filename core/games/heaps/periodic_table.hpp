// The Grundy values of piles that repeat sooner or later, with a proof that they do.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/support/extent.hpp"

namespace nimbell::fimber {

// value(n + length) = value(n) for every n from `start` on. Both are the smallest that do.
struct Period {
  std::uint32_t start = 0;
  std::uint32_t length = 0;

  bool operator==(const Period&) const = default;
};

class PeriodicTable {
 public:
  // The search for a period ends with this pile.
  static constexpr std::uint32_t kBudget = 4'000'000;

  // Takes 1 to 64 moves, smallest first. O(moves) for each pile computed.
  //
  // A value depends only on the values within the largest move before it. So once a stretch of
  // that length has occurred twice, everything after it repeats too: that is the proof.
  explicit PeriodicTable(std::span<const std::uint32_t> moves, std::uint32_t budget = kBudget);

  // Takes the powers of a number from 1 up. If the values have period p from the start, a move
  // matters only by its remainder by p. So the proof is a table that repeats for one whole period
  // beyond the last power with a new remainder.
  static PeriodicTable of_powers(std::span<const std::uint64_t> powers);

  // A move takes two stones and parts the rest in two. Values that repeat from s on, as far as
  // 2s + 2p + 2, do so for ever: beyond that, one of the two parts can always be made p smaller.
  static PeriodicTable of_splits();

  const std::optional<Period>& period() const { return period_; }

  // With no period, the pile must be within the budget.
  unsigned value(std::uint64_t pile) const {
    assert(period_ || pile < values_.size());
    if (pile >= values_.size() && period_) {
      pile = period_->start + (pile - period_->start) % period_->length;
    }
    return values_[static_cast<std::size_t>(pile)];
  }

  // Of the piles from `first` to `last`, both included. It scans at most one whole period.
  Extent<std::uint8_t> extent(std::uint64_t first, std::uint64_t last) const;

 private:
  PeriodicTable() = default;

  // What the table suggests, if its last `window` values have occurred before.
  std::optional<Period> apparent_period(std::size_t window) const;
  void settle(Period period);

  std::vector<std::uint8_t> values_;
  std::optional<Period> period_;
  Extent<std::uint8_t> whole_period_;
};

}  // namespace nimbell::fimber
