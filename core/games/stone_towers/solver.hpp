// Any position of Stone towers, judged in constant time.
//
// A tower is started only when nothing fits on the older ones, so only the newest can take a
// stone. Sizes then matter only by rank: after the stone with r smaller ones left, r stones fit.
// Three numbers are thus the whole position.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/games/stone_towers/input.hpp"

namespace nimbell::stone_towers {

struct Standing {
  std::uint64_t left = 0;     // stones
  std::uint64_t fitting = 0;  // of those, how many fit on the newest tower
  bool needs_odd = true;      // whether the mover needs an odd number of further towers

  // The smallest stones are the ones that may be played, and this is how many.
  constexpr std::uint64_t choices() const { return fitting > 0 ? fitting : left; }

  // After the stone that has `rank` smaller ones left. A new tower flips what is needed,
  // and so does handing over the turn.
  constexpr Standing after(std::uint64_t rank) const {
    return {left - 1, rank, fitting > 0 ? !needs_odd : needs_odd};
  }
};

// Whether the player who must start a tower wins. With an even number of stones they always do:
// opening with the second smallest forces the reply and keeps the turn, down to the last two
// stones, which make one tower or two as they please. With an odd number, every choice leads to
// the same count as pairing them off: (left + 1) / 2 towers.
constexpr bool opener_wins(std::uint64_t left, bool needs_odd) {
  if (left == 0) return !needs_odd;
  return left % 2 == 0 || needs_odd == (left % 4 == 1);
}

// On an open tower, the smallest stone makes the opponent start the next one, and the second
// smallest makes the mover start it. A larger stone only hands that choice to the opponent.
constexpr bool mover_wins(Standing standing) {
  const auto [left, fitting, needs_odd] = standing;
  if (fitting == 0) return opener_wins(left, needs_odd);
  return !opener_wins(left - 1, !needs_odd) || (fitting >= 2 && opener_wins(left - 2, needs_odd));
}

// The rank of a winning stone. It prefers the second smallest, which leaves no choice of reply.
constexpr std::optional<std::uint64_t> winning_rank(Standing standing) {
  for (const std::uint64_t rank : {1U, 0U}) {
    if (rank < standing.choices() && !mover_wins(standing.after(rank))) return rank;
  }
  return std::nullopt;
}

struct Outcome {
  std::optional<Stone> move;  // a winning first stone

  // "1" if the first player wins, else "2".
  std::string_view answer() const { return move ? "1" : "2"; }
};

constexpr Outcome solve(const Input& input) {
  const auto rank = winning_rank({.left = input.stones});
  return {rank ? std::optional(*rank + 1) : std::nullopt};
}

}  // namespace nimbell::stone_towers
