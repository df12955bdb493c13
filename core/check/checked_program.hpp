// The checked build of a program. Its unset variables are filled, so that what it does with them
// is the same on every run and in both hosts.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/check/context.hpp"

namespace nimbell::check {

// Of the checked build that a job will most likely ask for, as its round would give it. A host can
// then begin that build early.
std::string first_checked_source(std::string_view language, std::string_view source);

class CheckedProgram {
 public:
  explicit CheckedProgram(Context& job);

  // The fills that a program must pass with, each as the number of variables that start as zeros.
  std::vector<std::size_t> fills() const;

  // With the present fill. It gives no runs if the host has no such build.
  Task run(std::vector<std::string> inputs, std::vector<Run>& runs);
  void choose_fill(std::size_t zeroed) { zeroed_ = zeroed; }
  StandIn as_stand_in() const;

  // The undefined behaviour at which one of its runs was stopped.
  std::optional<Fault> misuse_in(const Run& run) const;

  // Tries an input that it has just run with the opposite fill. If the result changes, the run that
  // fails becomes the counterexample, its fill stays chosen, and the variable is blamed.
  Task blame_unset_variable(JudgedRun first);

 private:
  Context& job_;
  bool keeps_order_;       // that the job has imposed on the arguments
  std::size_t variables_;  // that are filled
  std::size_t zeroed_ = 0;
};

}  // namespace nimbell::check
