// A program for one number that keeps no table, and goes straight from N to its word.
#pragma once

#include <cstdint>
#include <optional>

#include "core/trace/comparison.hpp"

namespace nimbell::trace {

// For a wrong answer. If all that the program has held is N or its remainder by the period, it
// first differs where it chooses the word; if N does not fit, where it reads that.
std::optional<Difference> difference_in_formula(const RecordedRun& recorded_run,
                                                const Recording& recording, std::uint64_t n,
                                                std::uint64_t period, Text by_rules);

// With its headline and its lines.
Difference difference_at(const Recording& recording, TraceIndex trace_step);

}  // namespace nimbell::trace
