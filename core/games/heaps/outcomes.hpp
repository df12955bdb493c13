// Who wins with one pile, under either ending.
#pragma once

#include <optional>

#include "core/games/heaps/parameters.hpp"
#include "core/games/heaps/values.hpp"

namespace nimbell::fimber {

// For the player to move. The values must reach the pile. O(1).
bool lone_pile_wins(const Values& values, Ending ending, Pile pile);

// It follows from the values' period, and may be shorter. O(period × its divisors).
std::optional<Period> period_of_outcomes(const Values& values, Ending ending);

// The smallest size from `least` on that is whole periods below the pile, or else the pile.
Pile smallest_alike(Pile pile, Period period, Pile least);

}  // namespace nimbell::fimber
