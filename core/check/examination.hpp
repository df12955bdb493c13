// Checks a program: runs the suite, shrinks the first failure, and names its mistake.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "core/check/checker.hpp"
#include "core/check/diagnosis.hpp"
#include "core/check/job.hpp"
#include "core/check/problem_examiner.hpp"
#include "core/check/shrinker.hpp"

namespace nimbell::check {

struct ExaminationPlan {
  std::uint64_t seed = 1;
  std::string base{kLocalPage};  // of the counterexample's link

  // Its neighbours may have slowed a run, so a program is only too slow if it is so alone.
  bool retries_alone = true;
  double shrinking_seconds = 5;
};

class Examination final : public Job {
 public:
  using Phase = Checker::Phase;

  Examination(const Problem& problem, Terms terms, ExaminationPlan plan = {});

  Text progress() const override;
  std::optional<double> share_done() const override;
  WordedFinding worded(Language language) const override { return in_words(finding_, language); }

  Phase phase() const { return phase_; }
  std::size_t suite_size() const { return suite_size_; }
  std::size_t tests_behind() const;

  // The next take() moves on with what it has, and may be given no runs.
  void stop_shrinking() { shrinking_left_ = 0; }

 private:
  // A run, with all that is known of it.
  struct Judged {
    const std::string& input;
    std::unique_ptr<Case> parsed;
    std::string_view expected;
    Run run;
    Verdict verdict;
  };

  void judge(std::span<const Run> runs, double seconds) override;
  Judged judged(const std::string& input, const Run& run);

  void take_tests(std::span<const Run> runs);
  void take_smaller(std::span<const Run> runs);
  void take_answers(std::span<const Run> runs);
  bool fails_alike(const Judged& result) const;
  void skip(const Judged& test);
  void keep(const Judged& failure);

  void plan_round();
  void plan_tests();
  void plan_smaller();
  void plan_questions();
  void conclude();
  std::string link_to_failure() const;

  ExaminationPlan plan_;
  std::unique_ptr<ProblemExaminer> examiner_;
  std::deque<std::string> waiting_;  // the tests of the suite that are yet to run
  std::size_t suite_size_ = 0;
  bool alone_ = false;                            // the next test, or the one that is running
  std::optional<std::uint64_t> hopeless_effort_;  // from which tests are not even tried
  std::unique_ptr<Shrinker> shrinker_;
  double shrinking_left_;
  Diagnosis diagnosis_;
  Phase phase_ = Phase::Testing;
};

}  // namespace nimbell::check
