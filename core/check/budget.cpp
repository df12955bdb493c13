#include "core/check/budget.hpp"

#include "core/problem/source_languages.hpp"

namespace nimbell::check {

Budget::Budget(const Context& job, const Allowance& allowance) : job_(job), allowance_(allowance) {
  spend_time(job.facts.run.seconds_to_repeat());
}

void Budget::spend(const std::string& input, const Run& run) {
  ++spent_.runs;
  spent_.effort += job_.problem->effort(input) * source_language(job_.config.language).slowness;
  // Among the inputs near a timeout, one that just ends in time costs nearly as much.
  const bool is_nearly_late =
      job_.facts.verdict == Verdict::TimeLimit && run.seconds > job_.limit.seconds() / 2;
  if (run.end == Run::End::TimedOut || is_nearly_late) ++spent_.timeouts;
  spend_time(run.seconds_to_repeat());
}

bool Budget::is_spent() const {
  return spent_.runs >= allowance_.runs || spent_.effort >= allowance_.effort ||
         spent_.timeouts >= allowance_.timeouts ||
         spent_.seconds_of_long_runs + latest_long_run_ > allowance_.seconds_of_long_runs;
}

void Budget::spend_time(double seconds) {
  latest_long_run_ = if_long(seconds);
  spent_.seconds_of_long_runs += latest_long_run_;
}

}  // namespace nimbell::check
