// A recorded program beside the rules. See core/trace/comparison.hpp.
#pragma once

#include "core/trace/comparison.hpp"

namespace nimbell::fimber {

recording::Comparison compare(const Problem& problem, const recording::Evidence& evidence,
                              const recording::Recording& recording);

std::vector<std::string> telling_inputs(const Problem& problem);

}  // namespace nimbell::fimber
