#include "core/check/schedule.hpp"

#include <algorithm>
#include <utility>

namespace nimbell::check {

std::vector<RatedTest> rated_suite(ProblemExaminer& examiner, std::uint64_t seed) {
  std::vector<RatedTest> suite;
  for (Test& test : examiner.suite(seed)) {
    const std::uint64_t effort = examiner.effort(test.input);
    suite.push_back({std::move(test.input), effort, test.name == kDecisive});
  }
  return suite;
}

const RatedTest& costliest(std::span<const RatedTest> suite) {
  return *std::ranges::max_element(suite, {}, &RatedTest::effort);
}

std::vector<std::string> sample_of(std::span<const RatedTest> suite) {
  constexpr std::size_t kSmallOnes = 48;
  const auto is_small = [](const RatedTest& test) { return test.effort <= kSmallEffort; };
  const auto stride =
      static_cast<std::size_t>(std::ranges::count_if(suite, is_small)) / kSmallOnes + 1;

  std::vector<std::string> inputs;
  for (std::size_t i = 0; i < suite.size(); i += stride) {
    if (is_small(suite[i]) && !suite[i].decisive) inputs.push_back(suite[i].input);
  }
  for (const RatedTest& test : suite) {
    if (test.decisive) inputs.push_back(test.input);
  }
  return inputs;
}

Schedule::Schedule(std::span<const RatedTest> suite) {
  for (const RatedTest& test : suite) waiting_.push_back(&test);
}

double Schedule::forecast(const Pace& pace) const {
  double seconds = 0;
  for (const RatedTest* test : waiting_) seconds += pace.forecast(test->effort).value_or(0);
  return seconds;
}

Schedule::Tests Schedule::next(std::size_t count, bool only_decisive) {
  Tests tests;
  for (auto test = waiting_.begin(); test != waiting_.end() && tests.size() < count;) {
    if (only_decisive && !(*test)->decisive) {
      ++test;
    } else {
      tests.push_back(*test);
      test = waiting_.erase(test);
    }
  }
  return tests;
}

void Schedule::put_back(std::span<const RatedTest* const> tests) {
  waiting_.insert(waiting_.begin(), tests.begin(), tests.end());
}

std::size_t Schedule::drop_from(std::uint64_t effort) {
  return std::erase_if(waiting_, [&](const RatedTest* test) { return test->effort >= effort; });
}

}  // namespace nimbell::check
