#include <functional>
#include <set>

#include "core/check/budget.hpp"
#include "core/messages/catalogue/checking.hpp"

namespace nimbell::check {

Task shrink(Context& job) {
  // Neighbours could make a smaller input look too slow.
  const std::size_t at_once = job.facts.verdict == Verdict::TimeLimit ? 1 : job.config.runners;
  Budget budget(job, {.runs = 500, .effort = 4'000'000'000});
  Candidates next = job.problem->smaller_than(job.facts.input);
  const std::hash<std::string> hash;
  std::set<std::size_t> tried;

  while (!budget.is_spent()) {
    Round round{.seconds = job.seconds_for_similar_input(),
                .progress = Text(msg::shrinking, job.facts.input.size())};
    for (std::optional<std::string> input; round.inputs.size() < at_once && (input = next());) {
      if (!tried.contains(hash(*input))) round.inputs.push_back(std::move(*input));
    }
    if (round.inputs.empty()) break;

    const Reply reply = co_await job.host.run(round);
    for (std::size_t i = 0; i < reply.runs.size() && !budget.is_spent(); ++i) {
      if (!tried.insert(hash(round.inputs[i])).second) continue;
      budget.spend(round.inputs[i], reply.runs[i]);
      JudgedRun smaller = job.judge(round.inputs[i], reply.runs[i]);
      job.observe(smaller);
      if (!job.fails_alike(smaller)) continue;
      job.keep(std::move(smaller));
      next = job.problem->smaller_than(job.facts.input);
      break;
    }
  }
}

}  // namespace nimbell::check
