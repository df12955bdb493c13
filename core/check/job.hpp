// All the policy of checking a program is in the jobs. A job runs nothing and has no clock: a host
// says on what terms it runs programs, and then only does as it is asked.
//
//   while (!job.round().inputs.empty()) job.take(run_all(job.round()), seconds_that_took);
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/check/assessment.hpp"
#include "core/check/inspection.hpp"
#include "core/check/line_search.hpp"
#include "core/check/pace.hpp"
#include "core/check/round.hpp"
#include "core/check/terms.hpp"
#include "core/check/time_limit.hpp"
#include "core/check/wording.hpp"
#include "core/games/common/game_problem.hpp"
#include "core/playground/variant.hpp"

namespace nimbell::check {

class Job {
 public:
  Job(Variant variant, Terms terms);
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  virtual ~Job() = default;

  const Round& round() const { return round_; }
  unsigned megabytes() const { return problem_.megabytes; }

  // A run for each input of the round, in order, and the time that they took, builds apart.
  void take(std::span<const Run> runs, double seconds);

  // In place of the first round.
  void take_failed_build(Run compiler);

  void note(const Alteration& alteration);

  // For a host that can record, once the finding is complete. It brings further rounds.
  void record(std::string source);
  std::optional<recording::Evidence> evidence() const;

  Text progress() const;
  virtual std::optional<double> share_done() const { return std::nullopt; }

  const Finding& finding() const { return assessment_.finding; }
  const TimeLimit& limit() const { return limit_; }
  virtual WordedFinding worded(Language language) const;

 protected:
  const Problem& problem() const { return problem_; }
  const OwnRules* own_rules() const { return variant_.own_rules(); }
  const Terms& terms() const { return terms_; }
  ProblemExaminer& examiner() const { return *examiner_; }

  void run_plainly(std::vector<std::string> inputs, double seconds);

  // A late run may be the machine's doing, or its neighbours'. So the textbook solution is timed,
  // and the input is run again by itself.
  void retry_alone(const std::string& input, std::uint64_t effort);
  double patience(std::uint64_t effort) const { return limit_.patience(pace_.forecast(effort)); }

  // Finished within the patience, but not within the limit.
  bool is_overtime(const Run& run) const;

  // The run with its output trimmed, and with an obstacle if the host is to blame for its end.
  Run excused(Run run, bool is_large) const;

  // Takes a second look at the finding, and then ends the job. See Inspection for the arguments.
  void finish(bool reads_input, std::vector<std::string> passed);

  // The runs are of the plain build. It asks for the next round, or calls finish().
  virtual void judge(std::span<const Run> runs, double seconds) = 0;
  virtual Text plain_progress() const = 0;
  virtual std::string costliest_input() const = 0;
  virtual LineSearch::Leeway leeway() const = 0;
  virtual std::string link_to_failure() const { return {}; }

  Assessment assessment_;
  Pace pace_;

 private:
  LoggedProgram logged_program() const;
  void take_textbook(std::span<const Run> runs);
  void take_wide_long(std::span<const Run> runs);
  void inspect();

  Variant variant_;
  const Problem& problem_;
  Terms terms_;
  std::unique_ptr<ProblemExaminer> examiner_;
  TimeLimit limit_;
  Round round_;
  std::string retried_;
  std::uint64_t retried_effort_ = 0;
  std::optional<Inspection> inspection_;
  std::optional<LineSearch> search_;
};

}  // namespace nimbell::check
