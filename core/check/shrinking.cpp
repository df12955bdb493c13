#include <algorithm>
#include <functional>
#include <set>

#include "core/check/context.hpp"
#include "core/messages/catalogue/checking.hpp"

namespace nimbell::check {

Task shrink(Context& job, double seconds) {
  // Neighbours could make a smaller input look too slow.
  const std::size_t at_once = job.facts.verdict == Verdict::TimeLimit ? 1 : job.config.runners;
  Candidates next = job.problem->smaller_than(job.facts.input);
  std::set<std::size_t> tried;

  // The next round is taken to last as long as the slowest run of the one before.
  for (double slowest = job.facts.run.seconds; slowest < seconds;) {
    Round round{.seconds = job.seconds_for_similar_input(),
                .progress = Text(msg::shrinking, job.facts.input.size())};
    for (std::optional<std::string> input; round.inputs.size() < at_once && (input = next());) {
      if (tried.insert(std::hash<std::string>()(*input)).second)
        round.inputs.push_back(std::move(*input));
    }
    if (round.inputs.empty()) break;

    const Reply reply = co_await job.host.run(round);
    seconds -= reply.seconds;
    slowest = 0;
    for (const Run& run : reply.runs) slowest = std::max(slowest, run.seconds);
    for (std::size_t i = 0; i < reply.runs.size(); ++i) {
      JudgedRun smaller = job.judge(round.inputs[i], reply.runs[i]);
      job.outputs.observe(smaller);
      if (!job.fails_alike(smaller)) continue;
      job.keep(std::move(smaller));
      next = job.problem->smaller_than(job.facts.input);
      break;
    }
  }
}

}  // namespace nimbell::check
