#include "core/check/coverage.hpp"

#include <algorithm>

#include "core/check/numbers.hpp"
#include "core/messages/catalogue/verdicts.hpp"

namespace nimbell::check {

void Coverage::add(const RatedTest& test, double seconds, bool overtime) {
  passed_.push_back({&test, seconds});
  overtime_ = overtime_ || overtime;
}

void Coverage::conclude(std::size_t not_run, double limit, Assessment& assessment) const {
  Finding& finding = assessment.finding;
  if (not_run == 0 && !overtime_ && finding.verdict == Verdict::Pass) return;
  if (finding.verdict == Verdict::Pass) finding.excuse(Obstacle::Slowness);

  std::vector<Text>& remarks = assessment.remarks;
  if (passed_.empty()) {
    remarks.emplace_back(msg::nothing_shown, suite_size_);
  } else {
    remarks.emplace_back(msg::right_so_far, passed_.size(), suite_size_, largest_in_words());
  }
  if (not_run > 0) {
    finding.skipped[Obstacle::Slowness] += not_run;
    remarks.emplace_back(msg::only_decisive, not_run);
  }
  if (overtime_)
    remarks.emplace_back(msg::overtime, in_seconds(finding.slowest), in_seconds(limit));
}

std::vector<Text> Coverage::remarks_on_timeout(const std::string& input) const {
  if (examiner_.effort(input) <= kSmallEffort || passed_.empty())
    return {why_late_on_little_work(examiner_.problem(), input)};
  return {{msg::still_in_time, largest_in_words()}};
}

Text Coverage::largest_in_words() const {
  const auto in_words = [&](const Passed& passed) {
    return Text(msg::size_and_time, size_in_words(examiner_, passed.test->input),
                in_seconds(passed.seconds));
  };
  const auto by_work = std::ranges::max_element(
      passed_, {}, [](const Passed& passed) { return passed.test->effort; });
  const auto by_length = std::ranges::max_element(
      passed_, {}, [](const Passed& passed) { return passed.test->input.size(); });
  if (by_length->test->input.size() < 2 * by_work->test->input.size()) return in_words(*by_work);
  return Text::join({in_words(*by_work), in_words(*by_length)}, "; ");
}

}  // namespace nimbell::check
