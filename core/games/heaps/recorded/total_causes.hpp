// Finds the variable in which a program combines the piles' values.
#pragma once

#include <optional>
#include <vector>

#include "core/messages/text.hpp"
#include "core/trace/playback.hpp"

namespace nimbell::fimber {

struct RunningTotal {
  recording::VariableId variable = 0;
  std::vector<recording::Assignment> own;
  std::vector<recording::Number> due;  // from 0, and for each pile whose value is not 0

  // Empty if it keeps to the XOR.
  Text fault{};
  recording::MomentIndex moment = 0;  // of the fault, or else of its last change
};

// Both lists are of the input's piles, in order. It looks at what changes only after `since`, and
// gives nothing if no variable stands out.
std::optional<RunningTotal> find_total(const recording::Recording& recording,
                                       recording::MomentIndex since,
                                       const std::vector<recording::Number>& piles,
                                       const std::vector<recording::Number>& values);

}  // namespace nimbell::fimber
