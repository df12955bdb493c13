// How long a run may take: the judge's time, or a few times what a textbook solution needs for the
// largest test in that language on this host, whichever is more.
#pragma once

#include <optional>
#include <vector>

#include "core/check/terms.hpp"
#include "core/playground/game.hpp"

namespace nimbell::check {

class TimeLimit {
 public:
  TimeLimit(const Problem& problem, const Terms& terms);

  void measure(double textbook_seconds) { textbook_ = textbook_seconds; }
  bool is_measured() const { return textbook_.has_value(); }

  // Not even the textbook solution could be waited for, so no late run is the program's fault.
  void give_up() { beyond_measure_ = true; }
  bool is_beyond_measure() const { return beyond_measure_; }

  // A run within this passes.
  double seconds() const;

  // A run beyond this fails. Between the two, Nimbell cannot tell: where a host has another pace
  // than the judge, a program that is steadily slower here may be as fast as any there. One whose
  // time outgrows its own forecast has no such excuse.
  double patience(std::optional<double> forecast) const;

  // This limit, and then the judge's own.
  std::vector<Text> stated() const;

 private:
  const Problem& problem_;
  const Terms& terms_;
  double judges_;
  std::optional<double> textbook_;
  bool beyond_measure_ = false;
};

}  // namespace nimbell::check
