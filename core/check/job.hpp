// Checks one program against one problem. All the policy is here: a job runs nothing and has no
// clock, and its host only does as it is asked.
//
//   while (!job.round().inputs.empty()) job.take(run_all(job.round()));
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/check/context.hpp"
#include "core/check/result.hpp"

namespace nimbell::check {

struct TestPlan {
  std::uint64_t seed = kPublicSeed;
  std::string base{};  // the page that the counterexample's link leads to

  // After a failure the other tests are run too, to be counted.
  bool is_for_mark = false;
};

// An input of the user's own. Its problem may be unable to answer it, so the answer comes with it.
// A jury finds out all but the text by itself.
struct OwnInput {
  std::string text;
  std::string answer{};
  bool judge_may_send = true;
  std::vector<Text> caveats{};
  Text reason{};
};

class CheckJob {
 public:
  // Runs the problem's tests, shrinks the first failure, and looks for its cause.
  CheckJob(std::shared_ptr<Problem> problem, HostConfig config, TestPlan plan = {});

  // Runs one input.
  CheckJob(std::shared_ptr<Problem> problem, HostConfig config, OwnInput input);

  // Checks no program, and only has the jury make its tests.
  CheckJob(const std::shared_ptr<Jury>& jury, std::uint64_t seed);

  const Round& round() const;
  RunLimits run_limits() const;

  // A run for each input of the round, in order, unless it stops at a failure.
  void take(std::vector<Run> runs);

  // In place of a round that is for a problem's own program.
  void take_failed_jury_build(Run compiler);

  // In place of the first round.
  void take_failed_build(Run compiler);
  void note(const SourceFix& fix);

  // For a host that can record, once the result is complete. It brings further rounds.
  void record();

  // For the stepper. Nothing if no run could be recorded.
  const std::optional<trace::RecordedRun>& recorded() const { return recorded_; }

  // A host may show the result as soon as these have a first failure. It will stay a failure.
  const Facts& facts() const { return context_.facts; }
  CheckResult result(Language language) const;

 private:
  Task check_on_tests();
  Task check_on_input(OwnInput input);
  Task record_and_compare();
  void describe_counterexample();
  void add_jurys_words();

  Context context_;
  TestPlan plan_;
  bool may_compare_ = true;  // The rules say nothing of an input that the judge would not send.
  std::optional<trace::RecordedRun> recorded_;
  std::optional<Task> stages_;
};

}  // namespace nimbell::check
