// Steps through chosen moves, by pile and then by size. `takes_of` gives those of one pile,
// smallest first, and the move to start from need not be legal.
#pragma once

#include <algorithm>
#include <optional>
#include <ranges>
#include <vector>

#include "core/games/heaps/moves.hpp"

namespace nimbell::fimber {

template <class TakesOf>
std::optional<Move> move_after(Move move, std::size_t piles, TakesOf takes_of) {
  for (std::size_t index = move.pile; index < piles; ++index) {
    for (const Pile take : takes_of(index)) {
      if (Move{index, take} > move) return Move{index, take};
    }
  }
  return std::nullopt;
}

template <class TakesOf>
std::optional<Move> move_before(Move move, std::size_t piles, TakesOf takes_of) {
  for (std::size_t index = std::min(move.pile + 1, piles); index-- > 0;) {
    const std::vector<Pile> takes = takes_of(index);
    for (const Pile take : std::views::reverse(takes)) {
      if (Move{index, take} < move) return Move{index, take};
    }
  }
  return std::nullopt;
}

}  // namespace nimbell::fimber
