#include "core/check/job.hpp"

#include <cassert>

#include "core/text/catalogue/checking.hpp"

namespace nimbell::check {

void Job::take(std::span<const Run> runs, double seconds) {
  assert(runs.size() <= round_.inputs.size());
  if (!round_.rebuilt) {
    judge(runs, seconds);
    return;
  }
  if (verdict_on(runs.front(), finding_.expected) == Verdict::Pass)
    finding_.excuse(terms_.avoidable);
  round_ = {};
}

double Job::seconds_allowed() const {
  return problem_.seconds * terms_.allowance.factor + terms_.allowance.extra;
}

Text Job::limit_stated() const {
  return {msg::limit_stated, in_seconds(seconds_allowed()), in_seconds(problem_.seconds)};
}

Run Job::excused(Run run, bool is_large) const {
  if (terms_.slow && run.end == Run::End::TimedOut && (is_large || terms_.fills_large_table))
    run.obstacle = Obstacle::Slowness;
  return run;
}

void Job::finish() {
  const bool unexplained = finding_.verdict != Verdict::Pass && finding_.mistake.empty();
  round_ = unexplained && terms_.avoidable != Obstacle::None
               ? Round{.inputs = {finding_.input}, .rebuilt = true}
               : Round{};
}

}  // namespace nimbell::check
