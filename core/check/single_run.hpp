// One run of a program on an input of the user's own.
#pragma once

#include <span>
#include <vector>

#include "core/check/job.hpp"
#include "core/intake/intake.hpp"

namespace nimbell::check {

class SingleRun final : public Job {
 public:
  SingleRun(const Intake& intake, Terms terms);

  Text progress() const override;

  // The input is cut short, and the output is whole.
  WordedFinding worded(Language language) const override;

 private:
  void judge(std::span<const Run> runs, double seconds) override;

  std::vector<Text> caveats_;  // why the judge would never ask this
  bool is_large_ = true;
};

}  // namespace nimbell::check
