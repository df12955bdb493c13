// A problem's tests, and how a program does on them.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/check/context.hpp"

namespace nimbell::check {

class Suite {
 public:
  Suite(Context& job, std::uint64_t seed);

  // The first failure becomes the counterexample. Where the long runs would take more than
  // `seconds`, only the decisive ones are run, and the program cannot pass. The spare ones are left
  // out well before that.
  Task run_until_failure(double seconds);

  // For a mark: runs the tests after the failure too, only to count them.
  Task count_the_rest();

  // The sizes and times of the test with the most work, and of the longest if that is another.
  std::optional<Text> largest_passed() const;

  const std::string& costliest() const;

  std::vector<std::string> inputs() const;

  // For a second look: the first tests, some more of the small ones, the decisive ones and the
  // last. The choice does not depend on time. Where no test has failed, all of these have passed.
  std::vector<std::string> sample() const;

 private:
  struct RatedTest {
    std::string input;
    std::uint64_t effort;
    bool is_decisive;
    bool is_spare;
  };
  using Batch = std::vector<const RatedTest*>;

  struct Passed {
    const RatedTest* test;
    double seconds;
  };

  void add(std::vector<Test> tests);
  TaskOf<bool> add_seeds();
  bool is_past_plan() const { return tests_.size() > planned_; }

  std::size_t batch_size() const;
  void put_back(const Batch& batch, std::size_t from);

  // These are then no longer waiting.
  Batch take(std::size_t count, bool only_decisive);
  std::size_t drop_from(std::uint64_t effort);

  Round round_of(const Batch& batch, double seconds) const;
  double forecast() const;
  bool needs_retry(const Run& run) const;
  void leave_out_spares();
  Task retry_alone(const RatedTest* test);
  TaskOf<Run> run_alone(const RatedTest* test, double seconds);
  TaskOf<bool> estimate_machine(std::optional<double> share_done);
  const std::string& test_to_time(const RatedTest& late) const;
  void count(const RatedTest& test, const Run& run);
  void skip(const RatedTest& test, JudgedRun judged);
  void say_what_is_unproven();

  Context& job_;
  std::deque<RatedTest> tests_;
  std::size_t planned_ =
      0;  // the first of them, which the score counts; the rest are further seeds
  std::deque<const RatedTest*> waiting_;
  std::vector<Passed> passed_;
  const RatedTest* failed_ = nullptr;
  double seconds_spent_ = 0;     // on long runs
  double snapshot_seconds_ = 0;  // of the latest run
  bool has_overtime_ = false;    // a right answer has come later than the limit
};

}  // namespace nimbell::check
