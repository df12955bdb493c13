// A second look at a program, in a build that checks each index and access as it runs.
#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/check/assessment.hpp"
#include "core/check/logs/logs.hpp"

namespace nimbell::check {

class Inspection {
 public:
  // It adds to the assessment's faults, beginning with what the failing run's own log says.
  // `passed` are the inputs to try if nothing has failed, and `seconds` is a plain run's limit.
  Inspection(Assessment& assessment, LoggedProgram program, bool reads_input,
             std::vector<std::string> passed, double seconds);

  // None once it is over.
  std::vector<std::string> next(std::size_t count);
  double seconds_allowed() const { return seconds_left_; }

  // No runs, if the host has no such build.
  void take(std::span<const Run> runs, double seconds);

 private:
  bool bears_on_verdict(const Fault& fault, const Run& run) const;
  std::optional<Fault> telling_fault(const Run& run) const;
  void add(Fault fault);

  Assessment& assessment_;
  LoggedProgram program_;
  bool reads_input_;
  std::deque<std::string> waiting_;
  double seconds_left_ = 0;
  bool hurried_ = false;
};

}  // namespace nimbell::check
