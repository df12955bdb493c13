// All the policy of checking a program is in the jobs. A job runs nothing and has no clock: a host
// says on what terms it runs programs, and then only does as it is asked.
//
//   while (!job.round().inputs.empty()) job.take(run_all(job.round()), seconds_that_took);
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/check/finding.hpp"
#include "core/check/wording.hpp"
#include "core/problem.hpp"

namespace nimbell::check {

// A run gets `factor` times the judge's limit, and `extra` seconds more.
struct Allowance {
  double factor = 1;
  double extra = 0;
};

// How one host runs one program.
struct Terms {
  std::size_t lanes = 2;  // how many inputs at once
  Allowance allowance{};

  // So much slower than the judge that a large input may run out of time through no fault.
  bool slow = false;

  // The program seems to prepare for the largest input whichever it gets, so none is small for it.
  bool fills_large_table = false;

  // One that the host can get around, by building the program again in another way.
  Obstacle avoidable = Obstacle::None;
};

struct Round {
  std::vector<std::string> inputs{};  // none once the finding is complete
  bool rebuilt = false;               // for the build that gets around Terms::avoidable
};

class Job {
 public:
  Job(const Problem& problem, Terms terms) : problem_(problem), terms_(terms) {}
  virtual ~Job() = default;

  const Round& round() const { return round_; }
  const Finding& finding() const { return finding_; }

  // A run for each input of the round, in order, and the time since the round before.
  void take(std::span<const Run> runs, double seconds);

  // For each run.
  double seconds_allowed() const;
  Text limit_stated() const;

  virtual Text progress() const = 0;
  virtual std::optional<double> share_done() const { return std::nullopt; }
  virtual WordedFinding worded(Language language) const = 0;

 protected:
  const Problem& problem() const { return problem_; }
  const Terms& terms() const { return terms_; }

  // The run, with slowness as its obstacle if the host may be to blame for that.
  Run excused(Run run, bool is_large) const;

  // The runs are of the program as it was written. It sets the next round, or calls finish().
  virtual void judge(std::span<const Run> runs, double seconds) = 0;

  // Ends the job, unless a failure that has no name may yet be the host's own doing.
  void finish();

  Round round_;
  Finding finding_;

 private:
  const Problem& problem_;
  Terms terms_;
};

}  // namespace nimbell::check
