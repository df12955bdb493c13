// One run of a program on an input of the user's own.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "core/check/job.hpp"
#include "core/link/intake.hpp"

namespace nimbell::check {

class SingleRun final : public Job {
 public:
  // Without `retries_alone`, a late run is taken at its word.
  SingleRun(const Intake& intake, Terms terms, bool retries_alone = true);

  // The input is cut short, and the output is whole.
  WordedFinding worded(Language language) const override;

 private:
  void judge(std::span<const Run> runs, double seconds) override;
  Text plain_progress() const override;
  std::string costliest_input() const override;
  LineSearch::Leeway leeway() const override;

  bool may_retry_;
  bool judge_would_ask_ = false;
  std::uint64_t effort_ = 0;  // of an input that the judge would ask
};

}  // namespace nimbell::check
