// Compares a program for one number that keeps who wins each size in a table.
#pragma once

#include <cstdint>
#include <functional>

#include "core/playground/game.hpp"
#include "core/trace/comparison.hpp"

namespace nimbell::trace {

struct WinnerRules {
  std::function<bool(std::uint64_t)> first_wins;
  std::function<Text(std::uint64_t)> reason;
  Answers answers;
};

Comparer recognise_winners(const Trace& telling, const WinnerRules& rules);

}  // namespace nimbell::trace
