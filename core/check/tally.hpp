// After a failure, runs the rest of the suite only to count how much of it a program passes.
#pragma once

#include <cstddef>
#include <utility>

#include "core/check/schedule.hpp"

namespace nimbell::check {

class Tally {
 public:
  // It takes the tests that are still waiting.
  Tally(Schedule rest, double seconds) : rest_(std::move(rest)), seconds_left_(seconds) {}

  // None once the tests or the time have run out.
  Schedule::Tests next(std::size_t lanes) {
    return rest_.next(seconds_left_ > 0 ? lanes : 0, false);
  }

  void spend(double seconds) { seconds_left_ -= seconds; }

  // A late run is not tried again alone, so it counts neither way. Tests of about its size would
  // each wait out the limit too.
  void give_up_on(const RatedTest& late) { rest_.drop_from(late.effort / 2); }

 private:
  Schedule rest_;
  double seconds_left_;
};

}  // namespace nimbell::check
