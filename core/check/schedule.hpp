// Which tests of the suite run next, and which do not run at all.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <vector>

#include "core/check/pace.hpp"
#include "core/games/common/game_problem.hpp"

namespace nimbell::check {

struct RatedTest {
  std::string input;
  std::uint64_t effort;
  bool decisive;
};

std::vector<RatedTest> rated_suite(ProblemExaminer& examiner, std::uint64_t seed);

// The test on which a textbook solution is timed.
const RatedTest& costliest(std::span<const RatedTest> suite);

// Some of the small tests and then the decisive ones, for a second look at a program that passes.
std::vector<std::string> sample_of(std::span<const RatedTest> suite);

class Schedule {
 public:
  using Tests = std::vector<const RatedTest*>;

  // The suite must outlive it.
  explicit Schedule(std::span<const RatedTest> suite);

  std::size_t waiting() const { return waiting_.size(); }

  // For all that are waiting, one after another.
  double forecast(const Pace& pace) const;

  // Up to `count` tests, which are then no longer waiting.
  Tests next(std::size_t count, bool only_decisive);
  void put_back(std::span<const RatedTest* const> tests);

  // Returns how many it has dropped.
  std::size_t drop_from(std::uint64_t effort);

 private:
  std::deque<const RatedTest*> waiting_;
};

}  // namespace nimbell::check
