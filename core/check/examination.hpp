// Checks a program: runs the suite, shrinks the first failure, and names its mistake.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/check/checker.hpp"
#include "core/check/coverage.hpp"
#include "core/check/inquiry.hpp"
#include "core/check/job.hpp"
#include "core/check/schedule.hpp"
#include "core/check/tally.hpp"
#include "core/games/common/smaller_inputs.hpp"

namespace nimbell::check {

inline constexpr double kTallySecondsOfMark = 60;

struct ExaminationPlan {
  std::uint64_t seed = 1;
  std::string base{kLocalPage};  // of the counterexample's link

  // Without it, a late run is taken at its word.
  bool retries_alone = true;

  // Where the suite would take longer, only its decisive tests are run.
  double suite_seconds = 120;
  double shrinking_seconds = 5;
  double inquiry_seconds = 30;

  // For a mark: after a failure, the tests that are left are run too, for up to this long.
  double tally_seconds = 0;
};

class Examination final : public Job {
 public:
  using Phase = Checker::Phase;

  Examination(Variant variant, Terms terms, ExaminationPlan plan = {});

  std::optional<double> share_done() const override;

  WordedFinding worded(Language language) const override;

  Phase phase() const { return phase_; }
  std::size_t suite_size() const { return suite_.size(); }
  std::size_t tests_behind() const;

  // The next take() moves on with what it has, and may be given no runs.
  void stop_shrinking() { shrinking_left_ = 0; }

 private:
  // A run, with all that is known of it.
  struct Judged {
    const std::string& input;
    std::string_view expected;
    Run run;
    Verdict verdict;
  };

  void judge(std::span<const Run> runs, double seconds) override;
  Text plain_progress() const override;
  std::string costliest_input() const override { return costliest(suite_).input; }
  LineSearch::Leeway leeway() const override { return LineSearch::Leeway::OtherInputs; }
  std::string link_to_failure() const override;

  Judged judged(const std::string& input, const Run& run);
  bool needs_retry(const Run& run) const;
  void take_tests(std::span<const Run> runs);
  void take_smaller(std::span<const Run> runs, double seconds);
  void take_answers(std::span<const Run> runs);
  void take_tally(Tally& tally, std::span<const Run> runs, double seconds);
  bool fails_alike(const Judged& result) const;
  void skip(const RatedTest& test, const Judged& result);
  void keep(const Judged& failure);

  void plan_round();
  bool plan_tests();
  bool plan_smaller();
  bool plan_questions();
  bool plan_tally();
  double seconds_for_inputs_like_the_failure() const;
  void conclude();

  ExaminationPlan plan_;
  std::vector<RatedTest> suite_;
  Schedule schedule_;
  Schedule::Tests running_;
  bool alone_ = false;  // the test that is running
  double seconds_tested_ = 0;
  Coverage coverage_;
  std::unique_ptr<Shrinker> shrinker_;
  double shrinking_left_;
  Inquiry inquiry_;
  std::optional<Tally> tally_;
  std::size_t passed_ = 0;
  std::size_t failed_ = 0;
  Phase phase_ = Phase::Testing;
};

}  // namespace nimbell::check
