#include "core/games/heaps/balancer.hpp"

#include <algorithm>
#include <bit>

namespace nimbell::fimber {
namespace {

// Only a chain has higher values than this.
constexpr Value kHighestListed = MoveSet::kMostMoves;

// Some move sets have no pile of the kind that is sought.
constexpr int kMostDraws = 64;

}  // namespace

Balancer::Balancer(Values& values, Pile largest) : values_(values), largest_(largest) {
  values.reach(largest);
  highest_value_ = values.extent(0, largest).high;
  // A value first occurs after all the lower ones, since it is their mex.
  smallest_with_.push_back(1);
  for (Pile pile = 1; smallest_with_.size() <= std::min(highest_value_, kHighestListed); ++pile) {
    if (values.of(pile) == smallest_with_.size()) smallest_with_.push_back(pile);
  }
  // The empty pile is no input, so 0 needs another. Where none is near, any pile will do.
  for (Pile pile = std::min<Pile>(largest, 2 * MoveSet::kLargestMove); pile > 0; --pile) {
    if (values.of(pile) == 0) smallest_with_.front() = pile;
  }
}

Input Balancer::balanced(Input input) const {
  Value total = 0;
  for (const Pile pile : input.piles) total ^= values_.of(pile);
  if (total > highest_value_) {
    input.piles.push_back(pile_with(std::bit_floor(total)));
    total ^= std::bit_floor(total);
  }
  if (total != 0) input.piles.push_back(pile_with(total));
  return input;
}

Input Balancer::tipped(Random& random, Input input) const {
  const Pile pile = nonzero_piles(random, 1, 1, 30).front();
  input.piles.insert(random.below(2) == 0 ? input.piles.begin() : input.piles.end(), pile);
  return input;
}

std::vector<Pile> Balancer::nonzero_piles(Random& random, std::uint64_t count, Pile least,
                                          Pile most) const {
  most = std::min(most, largest_);
  least = std::clamp<Pile>(least, 1, most);
  std::vector<Pile> piles(static_cast<std::size_t>(count));
  for (Pile& pile : piles) {
    for (int draws = 0; draws < kMostDraws && values_.of(pile) == 0; ++draws)
      pile = random.between(least, most);
  }
  return piles;
}

std::vector<Pile> Balancer::never_balanced(Random& random, std::uint64_t count) const {
  std::vector<Pile> piles(static_cast<std::size_t>(count));
  Value total = 0;
  for (Pile& pile : piles) {
    Value value = 0;
    for (int draws = 0; draws < kMostDraws && (value == 0 || value == total); ++draws) {
      pile = random.between(1, largest_);
      value = values_.of(pile);
    }
    total ^= value;
  }
  return piles;
}

std::vector<Pile> Balancer::piles_with_total(Value total) const {
  std::vector<Pile> piles;
  if (std::bit_floor(total) > highest_value_) return piles;
  for (; total != 0; total ^= std::bit_floor(total))
    piles.push_back(pile_with(std::bit_floor(total)));
  return piles;
}

Pile Balancer::pile_with(Value value) const {
  const MoveSet& moves = values_.moves();
  return moves.is_chain() ? moves.smallest_allowing(value)
                          : smallest_with_.at(static_cast<std::size_t>(value));
}

}  // namespace nimbell::fimber
