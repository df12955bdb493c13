// All that a job has learnt of a program. The released Finding cannot grow, so the rest is here.
#pragma once

#include <vector>

#include "core/check/fault.hpp"
#include "core/check/finding.hpp"

namespace nimbell::check {

struct Assessment {
  Finding finding;
  std::vector<Fault> faults{};  // of the failure; after a pass they are warnings
  std::vector<Mark> marks{};    // of a compile error
  std::vector<Text> remarks{};  // on the verdict
  std::vector<Text> guesses{};  // at a mistake, for want of anything better
  std::vector<Text> caveats{};

  // What a recording has shown.
  bool has_new_input = false;  // on which more could be told than on the smallest
  bool has_difference = false;
  std::vector<Line> lines{};  // of the difference, and then of its callers
  std::vector<Text> comparison{};
};

}  // namespace nimbell::check
