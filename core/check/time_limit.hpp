// How long a run may take: the judge's time, or a few times what a textbook solution needs for the
// largest test in that language on this host, whichever is more.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/check/host.hpp"
#include "core/problem/problem.hpp"

namespace nimbell::check {

// The judge gives slower languages more memory wherever it gives them more time.
unsigned allowed_megabytes(Limits limits, const HostConfig& config);

class TimeLimit {
 public:
  TimeLimit(Limits limits, HostConfig config);

  void measure(double textbook_seconds) { textbook_ = textbook_seconds; }
  void wait_at_least(double seconds) { least_patience_ = seconds; }
  bool is_measured() const { return textbook_.has_value(); }

  // Not even the textbook solution could be waited for, so no late run is the program's fault.
  void give_up() { beyond_measure_ = true; }
  bool is_beyond_measure() const { return beyond_measure_; }

  // A run within this passes.
  double seconds() const;

  // How long to wait for a run that is over the limit, before calling it too slow.
  //
  // A browser or an interpreter may run one program several times slower than the judge does, so
  // being late here does not prove that it would be late there. Such a host waits for twice the
  // `forecast`, which is the time that the program's smaller runs predict for this one. A run that
  // ends within that wait is neither passed nor failed. One that does not has slowed down by more
  // than its input has grown, which is the program's own doing. Other hosts wait only for the
  // limit.
  double patience(std::optional<double> forecast) const;

  // This limit, and then the judge's own.
  std::vector<Text> stated() const;

 private:
  Limits limits_;
  HostConfig config_;
  double judges_;
  std::optional<double> textbook_;
  double least_patience_ = 0;
  bool beyond_measure_ = false;
};

// How long a program takes on this host, going by the runs that it has finished. It keeps the
// program's best, since a busy machine only ever adds to a time.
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
