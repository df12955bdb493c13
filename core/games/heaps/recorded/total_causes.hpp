// Finds the variable in which a program combines the piles' values.
#pragma once

#include <optional>
#include <vector>

#include "core/messages/text.hpp"
#include "core/trace/playback.hpp"

namespace nimbell::fimber {

struct RunningTotal {
  trace::VariableId variable = 0;
  std::vector<trace::Assignment> own;
  std::vector<trace::Number> due;  // from 0, and for each pile whose value is not 0

  // Empty if it keeps to the XOR.
  Text fault{};
  trace::TraceIndex trace_step = 0;  // of the fault, or else of its last change
};

// Both lists are of the input's piles, in order. It looks at what changes only after `since`, and
// gives nothing if no variable stands out.
std::optional<RunningTotal> find_total(const trace::Recording& recording, trace::TraceIndex since,
                                       const std::vector<trace::Number>& piles,
                                       const std::vector<trace::Number>& values);

}  // namespace nimbell::fimber
