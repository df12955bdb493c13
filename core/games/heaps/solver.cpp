#include "core/games/heaps/solver.hpp"

#include <cassert>

#include "core/games/heaps/move_order.hpp"

namespace nimbell::fimber {

Outcome solve(const Input& input, Values& values) {
  assert(!input.piles.empty());
  values.reach(largest_of(input.piles));
  Value total = 0;
  for (const Pile pile : input.piles) total ^= values.of(pile);
  return {total, winning_move_after({}, input.piles, total, values)};
}

std::vector<Pile> winning_takes(Pile pile, Value total, const Values& values) {
  const MoveSet& moves = values.moves();
  const Value own = values.of(pile);
  const Value wanted = own ^ total;
  std::vector<Pile> takes;
  // In a chain, each larger take leaves a value that is lower by one.
  if (moves.is_chain() && wanted < own) takes.push_back(moves.nth(own - wanted - 1, pile));
  for (const Pile take : moves.takes_up_to(pile)) {
    if (values.of(pile - take) == wanted) takes.push_back(take);
  }
  return takes;
}

std::optional<Move> winning_move_after(Move move, std::span<const Pile> piles, Value total,
                                       const Values& values) {
  if (total == 0) return std::nullopt;
  return move_after(move, piles.size(),
                    [&](std::size_t index) { return winning_takes(piles[index], total, values); });
}

std::optional<Move> winning_move_before(Move move, std::span<const Pile> piles, Value total,
                                        const Values& values) {
  if (total == 0) return std::nullopt;
  return move_before(move, piles.size(),
                     [&](std::size_t index) { return winning_takes(piles[index], total, values); });
}

std::uint64_t count_winning_moves(std::span<const Pile> piles, Value total, const Values& values) {
  if (total == 0) return 0;
  if (const FibonacciTable* table = values.fibonacci_table())
    return table->count_moves(piles, static_cast<unsigned>(total));
  std::uint64_t count = 0;
  for (const Pile pile : piles) {
    // No branch on the values, so that their scattered loads overlap.
    const Value own = values.of(pile);
    const Value wanted = own ^ total;
    if (values.moves().is_chain()) count += wanted < own ? 1 : 0;
    for (const Pile take : values.moves().takes_up_to(pile))
      count += values.of(pile - take) == wanted ? 1 : 0;
  }
  return count;
}

}  // namespace nimbell::fimber
