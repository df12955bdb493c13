// Makes rows of piles whose answer is on a knife's edge.
//
// Random piles win for the first player whatever their values are. A XOR of 0 is the sensitive
// case: get any one value wrong, or leave out a pile, and the answer changes.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/games/heaps/input.hpp"
#include "core/support/random.hpp"

namespace nimbell::fimber {

class Balancer {
 public:
  // It makes no pile above `largest`, and extends the values that far.
  Balancer(Values& values, Pile largest);

  // For each value from 0 up, the smallest pile that has it. A chain's list is cut short.
  std::span<const Pile> smallest_of_each_value() const { return smallest_with_; }

  // With one pile more, or two, where it takes that to make the XOR 0.
  Input balanced(Input input) const;

  // A balanced input wins by one more pile at one end, which a loop that is one short misses.
  Input tipped(Random& random, Input input) const;

  // Piles whose values are not 0, as far as the range has such, so that each one counts in the XOR.
  std::vector<Pile> nonzero_piles(Random& random, std::uint64_t count, Pile least, Pile most) const;

  // Nonzero piles of which no first few are balanced. Once a last pile balances them all, a program
  // that leaves out any number at either end gets them wrong.
  std::vector<Pile> never_balanced(Random& random, std::uint64_t count) const;

  // Small piles with this XOR, one for each of its bits. None if the values do not go so high.
  std::vector<Pile> piles_with_total(Value total) const;

 private:
  Pile pile_with(Value value) const;

  const Values& values_;
  Pile largest_;
  Value highest_value_;
  std::vector<Pile> smallest_with_;
};

}  // namespace nimbell::fimber
