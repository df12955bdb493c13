#include "core/fimber/solver.hpp"

#include <algorithm>
#include <cassert>
#include <ranges>

namespace nimbell::fimber {

Outcome solve(const Input& input, Values& values) {
  assert(!input.piles.empty());
  values.reach(std::ranges::max(input.piles));
  Value total = 0;
  for (const Pile pile : input.piles) total ^= values.of(pile);
  return {total, winning_move_after({}, input.piles, total, values)};
}

std::vector<Pile> winning_takes(Pile pile, Value total, const Values& values) {
  const Value wanted = values.of(pile) ^ total;
  std::vector<Pile> takes;
  if (values.moves().kind() == MoveSet::Kind::Any && wanted < pile) takes.push_back(pile - wanted);
  for (const Pile take : values.moves().up_to(pile)) {
    if (values.of(pile - take) == wanted) takes.push_back(take);
  }
  return takes;
}

std::optional<Move> winning_move_after(Move move, std::span<const Pile> piles, Value total,
                                       const Values& values) {
  if (total == 0) return std::nullopt;
  for (std::size_t index = move.pile; index < piles.size(); ++index) {
    for (const Pile take : winning_takes(piles[index], total, values)) {
      if (Move{index, take} > move) return Move{index, take};
    }
  }
  return std::nullopt;
}

std::optional<Move> winning_move_before(Move move, std::span<const Pile> piles, Value total,
                                        const Values& values) {
  if (total == 0) return std::nullopt;
  for (std::size_t index = std::min(move.pile + 1, piles.size()); index-- > 0;) {
    const std::vector<Pile> takes = winning_takes(piles[index], total, values);
    for (const Pile take : std::views::reverse(takes)) {
      if (Move{index, take} < move) return Move{index, take};
    }
  }
  return std::nullopt;
}

std::uint64_t count_winning_moves(std::span<const Pile> piles, Value total, const Values& values) {
  if (total == 0) return 0;
  std::uint64_t count = 0;
  for (const Pile pile : piles) {
    // No branch on the values, so that their scattered loads overlap.
    const Value wanted = values.of(pile) ^ total;
    if (values.moves().kind() == MoveSet::Kind::Any) count += wanted < pile ? 1 : 0;
    for (const Pile take : values.moves().up_to(pile))
      count += values.of(pile - take) == wanted ? 1 : 0;
  }
  return count;
}

}  // namespace nimbell::fimber
