// Looks past a right table, at the variable in which a program combines the piles' values.
#pragma once

#include <optional>
#include <vector>

#include "core/recording/table.hpp"

namespace nimbell::fimber {

struct TotalCause {
  Text words;
  recording::MomentIndex moment = 0;
};

// `values` are those of the input's piles, in order. Nothing if no variable stands out.
std::optional<TotalCause> fault_in_total(const recording::Evidence& evidence,
                                         const recording::Recording& recording,
                                         const recording::Table& table,
                                         const std::vector<recording::Number>& values);

}  // namespace nimbell::fimber
