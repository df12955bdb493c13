// Checks a program: runs the suite, shrinks the first failure, and names its mistake.
//
// The checker runs nothing and has no clock. A host asks for inputs, runs them in any way it
// likes, and hands the runs back:
//
//   while (!checker.requests().empty()) checker.take(run_all(checker.requests()));
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/check/diagnosis.hpp"
#include "core/check/finding.hpp"
#include "core/check/shrinker.hpp"
#include "core/link/link.hpp"

namespace nimbell::check {

struct CheckOptions {
  std::uint64_t seed = 1;
  std::size_t batch = 2;  // how many inputs the host runs at once
  std::string base{kLocalPage};
  bool slow_host = false;  // running out of time on a large input is then no fault
};

class Checker {
 public:
  enum class Phase : std::uint8_t { Testing, Shrinking, Diagnosing, Done };

  Checker(const Game& game, CheckOptions options);

  // Empty once the finding is complete.
  std::span<const std::string> requests() const { return requests_; }

  // A run for each request, in order. After stop_shrinking() there may be none.
  void take(std::span<const Run> runs);

  // The host's time for shrinking is up: the next take() moves on with what it has.
  void stop_shrinking() { may_shrink_ = false; }

  Phase phase() const { return phase_; }
  Text progress() const;
  std::size_t tests_behind() const {
    return next_test_ - (phase_ == Phase::Testing ? requests_.size() : 0);
  }
  std::size_t suite_size() const { return suite_.size(); }
  double time_limit() const { return examiner_->time_limit(); }
  const Finding& finding() const { return finding_; }

 private:
  Run with_slowness_excused(const std::string& input, Run run);
  void skip(const std::string& input, const Run& run);
  void keep(const std::string& input, Run run);
  void plan_tests();
  void plan();
  void conclude();

  const Game& game_;
  CheckOptions options_;
  std::unique_ptr<Examiner> examiner_;
  std::vector<Test> suite_;
  std::size_t next_test_ = 0;
  std::optional<std::uint64_t> hopeless_effort_;  // from which tests are not even tried
  std::unique_ptr<Shrinker> shrinker_;
  Diagnosis diagnosis_;
  std::vector<std::string> requests_;
  Phase phase_ = Phase::Testing;
  bool may_shrink_ = true;
  Finding finding_;
};

}  // namespace nimbell::check
