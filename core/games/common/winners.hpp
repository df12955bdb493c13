// Compares a program for one number that keeps who wins each size in a table, or has a formula.
#pragma once

#include <cstdint>
#include <functional>

#include "core/playground/game.hpp"
#include "core/trace/comparison.hpp"

namespace nimbell::trace {

struct WinnerRules {
  std::function<bool(std::uint64_t)> first_wins;  // the comparison keeps it
  std::function<Text(std::uint64_t)> reason;
  std::uint64_t period = 0;  // 0 for none
  Answers answers;
};

Comparison compare_winners(const RecordedRun& recorded_run, const Recording& recording,
                           std::uint64_t n, const WinnerRules& rules);

}  // namespace nimbell::trace
