// A host whose programs are functions.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/check/job.hpp"

namespace nimbell::testing {

using FakeProgram = std::function<check::Run(const std::string& input, const check::Round& round)>;

// Each round takes as long as its slowest run.
inline const check::Finding& drive(check::Job& job, const FakeProgram& program) {
  while (!job.round().inputs.empty()) {
    std::vector<check::Run> runs;
    double seconds = 0;
    for (const std::string& input : job.round().inputs) {
      runs.push_back(program(input, job.round()));
      seconds = std::max(seconds, runs.back().seconds);
    }
    job.take(runs, seconds);
  }
  return job.finding();
}

}  // namespace nimbell::testing
