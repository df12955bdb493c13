#include "core/games/heaps/misere_table.hpp"

#include <algorithm>
#include <cassert>

namespace nimbell::fimber {
namespace {

// As an odometer does.
void count_on(std::vector<Pile>& piles, std::span<const Pile> largest) {
  for (std::size_t pile = 0; pile < piles.size() && ++piles[pile] > largest[pile]; ++pile)
    piles[pile] = 0;
}

}  // namespace

bool MisereTable::can_hold(std::span<const Pile> largest) {
  Pile room = kMostPositions;
  for (const Pile pile : largest) room /= pile + 1;
  return room > 0;
}

MisereTable::MisereTable(const MoveSet& moves, std::span<const Pile> largest) {
  assert(can_hold(largest) && !moves.is_chain());
  std::size_t count = 1;
  for (const Pile pile : largest) {
    strides_.push_back(count);
    count *= static_cast<std::size_t>(pile + 1);
  }
  wins_.resize(count);

  // Losing positions are the fewer, so each of them marks those that reach it.
  const Pile smallest_move = moves.nth(0);
  std::vector<Pile> piles(largest.size());
  for (std::size_t index = 0; index < count; ++index, count_on(piles, largest)) {
    if (!wins_[index]) wins_[index] = std::ranges::max(piles) < smallest_move;
    for (std::size_t pile = 0; pile < piles.size() && !wins_[index]; ++pile) {
      for (const Pile take : moves.takes_up_to(largest[pile] - piles[pile]))
        wins_[index + static_cast<std::size_t>(take) * strides_[pile]] = true;
    }
  }
}

bool MisereTable::mover_wins(std::span<const Pile> piles) const {
  assert(piles.size() <= strides_.size());
  std::size_t index = 0;
  for (std::size_t pile = 0; pile < piles.size(); ++pile)
    index += static_cast<std::size_t>(piles[pile]) * strides_[pile];
  return wins_[index];
}

}  // namespace nimbell::fimber
