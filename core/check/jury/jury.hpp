// A package as a problem. Its tests, answers and rulings come from programs of its own, which only
// a host can run. So a job first awaits a stage here, and the calls of Problem then look up what
// that has found. It serves one job at a time, and keeps its tests for the next, whose seed must be
// the same. A job that is given up in one of these stages leaves it unfit for another.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/check/jury/answers.hpp"

namespace nimbell::check {

// Cases by their inputs. They stay where they are.
class CaseIndex {
 public:
  Case* find(std::string_view input) const;
  Case* add(Case added);

 private:
  std::deque<Case> cases_;
  std::unordered_map<std::string_view, Case*> by_input_;
};

class Jury final : public Problem {
 public:
  explicit Jury(Package package) : package_(std::move(package)) {}
  Jury(const Jury&) = delete;
  Jury& operator=(const Jury&) = delete;

  // Its tests are there only until the first job.
  const Package& package() const { return package_; }

  // Those that a check is sure to ask for, by their places among the package's.
  std::vector<std::size_t> programs_to_build() const;

  // A job begins with one of these two. The second tidies the input, and gives whether it is valid.
  Task prepare_tests(Channel& host, std::uint64_t seed);
  TaskOf<bool> prepare_input(Channel& host, std::string& input);

  // Further generated tests, or none once the time is up, of which the program has had `seconds`.
  TaskOf<std::vector<Test>> more_tests(Channel& host, double seconds);

  // Before shrinking. Without a validator, a smaller input can only come of another seed.
  Task gather_shorter(Channel& host);

  // Leaves the candidates that are valid and have an answer.
  Task screen(Channel& host, std::string parent, std::vector<std::string>& candidates);

  // A run that the problem is unfit to judge gets HostLimit::Problem.
  Task rule_on(Channel& host, const Round& round, std::vector<Run>& runs);

  struct Timing {
    double slowest = 0;       // of the right solution, on any input that this job has timed
    double seconds_in_c = 0;  // on this one
  };
  TaskOf<Timing> time_solution(Channel& host, std::string input);

  std::size_t output_limit(std::span<const std::string> inputs) const;
  bool has_answer(std::string_view input) const;
  const std::string& first_test() const { return planned_.at(0)->input; }

  // Why tests go unmade. The objections add why a run of this job goes unjudged, and the notes are
  // on whatever else cannot be used.
  std::vector<Text> gaps() const;
  std::vector<Text> objections(bool is_on_tests) const;
  std::vector<Text> notes() const;

  Text tried() const;

  Limits limits() const override { return package_.limits; }
  std::vector<Test> tests(std::uint64_t seed) override;
  std::vector<std::string> first_sizes(std::size_t count) override;
  std::string answer(std::string_view input) override;
  Candidates smaller_than(const std::string& input) override;
  bool accepts(std::string_view input, std::string_view answer, std::string_view output) override;
  std::uint64_t effort(std::string_view input) override;
  std::string_view extra_in(std::string_view output, std::string_view answer) override;
  std::vector<Text> remarks_on(std::string_view input, std::string_view output) override;

 private:
  // Some seeds' inputs, which are validated and answered only when they are needed.
  struct Batch {
    std::vector<Case*> cases;  // that no earlier seed has made
    std::size_t seeds = 0;
    double seconds = 0;
    bool is_ready = false;
  };

  // What belongs to the job that is under way.
  struct JobState {
    CaseIndex trials;  // inputs that are not the problem's own
    const Case* users = nullptr;
    std::set<const Case*> passed;
    std::set<std::size_t> screened;  // by their hashes
    std::map<std::pair<const Case*, std::string>, Outcome> rulings;
    Text objection;           // the first, to judging a run
    std::size_t batches = 1;  // that have been handed out
    std::string reduced;      // the input that smaller ones were last asked for
    std::size_t candidates = 0;
    std::size_t candidate_bytes = 0;
    double screening_seconds = 0;
    double slowest_solution = 0;
  };

  Task begin_job(Channel& host);
  Task take_given_tests(Channel& host);
  Task make_fixed_tests(Channel& host);
  TaskOf<bool> add_batch(Channel& host, std::size_t most_seeds);
  void keep_generated(std::size_t program, std::span<const std::uint64_t> seeds,
                      std::span<const Outcome> made);
  Task make_ready(Channel& host, Batch& batch);
  void keep_usable(std::vector<Case*>& cases);

  TaskOf<Text> objection_to_run(Channel& host, Case& test, const Run& run, Build build);
  const Outcome* ruling_on(const Case& test, std::string_view output) const;
  Case* find(std::string_view input) const;

  Package package_;
  Answers answers_{package_};
  TestArguments usual_arguments_;

  CaseIndex own_;  // the given and the generated
  std::vector<Case*> given_;
  std::vector<Case*> fixed_;    // the usable ones of those, and the single generators'
  std::vector<Case*> planned_;  // the same, and the first batch
  std::deque<Batch> batches_;
  std::optional<std::uint64_t> seed_;
  std::size_t seeds_used_ = 0;
  std::size_t generated_bytes_ = 0;
  bool has_begun_ = false;
  Complaints gaps_;

  JobState job_;
};

}  // namespace nimbell::check
