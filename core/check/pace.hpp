// How long a program takes on this host, going by the runs that it has finished.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "core/check/examiner.hpp"

namespace nimbell::check {

// It keeps the program's best, since a busy machine only ever adds to a time.
class Pace {
 public:
  void observe(std::uint64_t effort, double seconds) {
    fixed_ = std::min(fixed_.value_or(seconds), seconds);
    // In a shorter run, noise would pass for work.
    if (effort < kSmallEffort / 2) return;
    const double per_effort = (seconds - *fixed_) / static_cast<double>(effort);
    per_effort_ = std::min(per_effort_.value_or(per_effort), per_effort);
  }

  // If its time grows no faster than a textbook solution's. Nothing before the first run.
  std::optional<double> forecast(std::uint64_t effort) const {
    if (!fixed_) return std::nullopt;
    return *fixed_ + per_effort_.value_or(0) * static_cast<double>(effort);
  }

 private:
  std::optional<double> fixed_;  // what any input costs it, as for a table filled in advance
  std::optional<double> per_effort_;
};

}  // namespace nimbell::check
