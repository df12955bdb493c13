// What the stages of a job share, and the stages that any job may go through.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/check/c_source/alterations.hpp"
#include "core/check/channel.hpp"
#include "core/check/facts.hpp"
#include "core/check/jury/jury.hpp"
#include "core/check/logs/logs.hpp"
#include "core/check/task.hpp"
#include "core/check/time_limit.hpp"
#include "core/problem/problem.hpp"

namespace nimbell::check {

// An ordinary run on a small input is far shorter than this, even on a busy machine.
inline constexpr double kLongRunSeconds = 2;

// Only long runs count against a stage's time.
constexpr double if_long(double seconds) {
  return seconds > kLongRunSeconds ? seconds : 0;
}

// A build that is run wherever a stage asks for the plain one.
struct StandIn {
  Build build;
  std::string source;
  double least_seconds = 0;  // for each run
};

struct JudgedRun {
  std::string input;
  std::string expected;
  Run run;  // with its output trimmed, and with a host limit if the host is to blame for its end
  Verdict verdict;
};

// What a program has printed in the runs that it has finished, and which runs it has not.
class Outputs {
 public:
  void observe(const JudgedRun& judged);

  const std::map<std::string, std::string>& by_input() const { return by_input_; }

  // The inputs on which it has crashed or been stopped, by its own fault.
  const std::set<std::string>& unfinished() const { return unfinished_; }

  // Two things that it has printed for one input.
  const std::optional<std::pair<std::string, std::string>>& contradiction() const {
    return contradiction_;
  }

  // Whether its output has changed with its input, which shows that it reads that.
  bool follow_input() const;

 private:
  std::map<std::string, std::string> by_input_;
  std::set<std::string> unfinished_;
  std::optional<std::pair<std::string, std::string>> contradiction_;
};

struct TimedInput {
  std::string input;
  double seconds = 0;
};

struct Context {
  Context(std::shared_ptr<Problem> checked, HostConfig host_config);

  // Runs the program, or a build that stands in for it. A jury has ruled on the runs that it gives.
  TaskOf<Reply> run(Round round);

  JudgedRun judge(const std::string& input, Run run) const;

  // Keeps its output and its time as evidence.
  void observe(const JudgedRun& judged);

  // Decides whether a late run, or one that has run out of stack, is the host's fault.
  Run excused(Run run, bool is_large) const;
  Verdict verdict_on(const std::string& input, const std::string& expected, const Run& run) const;

  // Makes it the counterexample.
  void keep(JudgedRun failure);

  // As the counterexample does.
  bool fails_alike(const JudgedRun& judged) const;

  // For a run on an input that is no larger than the counterexample.
  double seconds_for_similar_input() const;

  // How long to wait for a run that may already be over the limit.
  double patience(std::uint64_t effort) const { return limit.patience(pace.forecast(effort)); }

  // Finished within the patience, but not within the limit.
  bool is_overtime(const Run& run) const;

  // Empty if the limit is not to be measured.
  std::string_view textbook() const;
  bool can_measure() const;

  LoggedProgram logged_program() const;

  // As faults_in(), but for a check that has only met an address being taken.
  std::vector<Fault> faults_of(const Run& run) const;

  std::shared_ptr<Problem> problem;
  Jury* jury;  // the same, if it is a folder, whose own programs must be run for its answers
  HostConfig config;
  c_source::Alterations alterations{config.language, config.source};
  Channel host;
  std::optional<StandIn> stand_in;
  TimeLimit limit;
  Pace pace;
  Outputs outputs;
  TimedInput slowest_finished;
  Facts facts;
};

bool needs_64_bits(std::string_view input);

// On the form of the counterexample's wrong output.
std::vector<Text> remarks_on_output(const Context& job);

// Gives whether that output has more than an answer. Nothing else about it then matters yet.
bool blame_extra_output(Context& job);

// A late run may be the machine's doing, so this times a right solution. The input is the costliest
// test for a textbook solution, and the late run's own for a jury's. Or it is a test that has so
// many `times` less work.
Task measure_machine(Context& job, std::string input, std::optional<double> share_done,
                     double times = 1);

// Replaces the counterexample with ever smaller ones.
Task shrink(Context& job);

// Measures whether a late program is slow or may never end, and shrinks the input in that case.
// `largest_passed` is the sizes of the largest tests that were in time.
Task explain_timeout(Context& job, std::optional<Text> largest_passed);

// Finds where a late program's time goes, or the fault that keeps it from ending.
Task look_at_timeout(Context& job);

// Asks a program that has answered wrongly for more answers, to learn whether it says the same
// again, which known mistake it makes, or else which it comes near.
Task search_for_mistake(Context& job, std::uint64_t seed);

// Where the host's compiler has another order of arguments than the judge's, and that may matter,
// a source with the judge's order stands in for the program from then on.
Task adopt_judges_order(Context& job);

// Each blames its cause if the counterexample passes without it.
Task blame_streams(Context& job);
Task blame_argument_order(Context& job);

// With `void main` the exit status is chance. `input` is for a program that has failed no test.
Task blame_void_main(Context& job, std::string input);

// Where a misuse of memory is in a call of scanf() that was given no address.
void remark_on_scanf(Context& job);

// Finds the cause and its line, in the failing run's log or by other builds. If no test has failed,
// the checked build runs on `sample`, and undefined behaviour there is a failure. With such a cause
// the score is counted anew, on `to_count`.
Task find_fault(Context& job, std::vector<std::string> sample, std::vector<std::string> to_count);

// Sets a wrong program's answers beside the true ones, if an input is one number.
Task try_first_sizes(Context& job);

// Records the program for the stepper, and gives a failure its trail. It never changes the verdict
// or the counterexample.
Task record_counterexample(Context& job, bool compares, std::optional<trace::RecordedRun>& kept);

}  // namespace nimbell::check
