#include "core/games/heaps/rules.hpp"

#include <algorithm>

namespace nimbell::fimber {
namespace {

std::vector<std::size_t> takes_from(std::size_t pile, const MoveSet& moves) {
  std::vector<std::size_t> takes(static_cast<std::size_t>(moves.count_up_to(pile)));
  for (std::size_t i = 0; i < takes.size(); ++i)
    takes[i] = static_cast<std::size_t>(moves.nth(i, pile));
  return takes;
}

}  // namespace

std::vector<Value> plain_values(const MoveSet& moves, Pile largest) {
  std::vector<Value> values;
  for (std::size_t pile = 0; pile <= largest; ++pile) {
    std::vector<Value> reached;
    if (moves.kind() == MoveSet::Kind::Split) {
      for (std::size_t part = 0; part + 2 <= pile; ++part)
        reached.push_back(values[part] ^ values[pile - 2 - part]);
    } else {
      for (const std::size_t take : takes_from(pile, moves)) reached.push_back(values[pile - take]);
    }
    Value missing = 0;
    while (std::ranges::find(reached, missing) != reached.end()) ++missing;
    values.push_back(missing);
  }
  return values;
}

std::vector<Move> plain_winning_moves(const Input& input, const MoveSet& moves) {
  const std::vector<std::size_t> piles(input.piles.begin(), input.piles.end());
  const std::vector<Value> values = plain_values(moves, std::ranges::max(piles));
  Value total = 0;
  for (const std::size_t pile : piles) total ^= values[pile];

  std::vector<Move> winning;
  for (std::size_t index = 0; index < piles.size(); ++index) {
    const Value others = total ^ values[piles[index]];
    for (const std::size_t take : takes_from(piles[index], moves)) {
      if ((others ^ values[piles[index] - take]) == 0) winning.push_back({index, take});
    }
  }
  return winning;
}

}  // namespace nimbell::fimber
