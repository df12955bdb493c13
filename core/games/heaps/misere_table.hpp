// Who wins each position of a few piles when the last move loses. The XOR of the values does not
// tell, so every position is worked out.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/games/heaps/moves.hpp"

namespace nimbell::fimber {

class MisereTable {
 public:
  static constexpr std::size_t kMostPositions = 2'000'000;

  // The positions are the product of the sizes, each plus 1.
  static bool can_hold(std::span<const Pile> largest);

  // The moves must be no chain. O(positions × piles × moves).
  MisereTable(const MoveSet& moves, std::span<const Pile> largest);

  // Each pile is at most its largest, and any that are left out at the end are empty.
  bool mover_wins(std::span<const Pile> piles) const;

 private:
  std::vector<std::size_t> strides_;  // what one stone of each pile adds to a position's index
  std::vector<bool> wins_;
};

}  // namespace nimbell::fimber
