// For a problem of one number, the program's answers beside the true ones often show a pattern.
#include <algorithm>

#include "core/check/context.hpp"
#include "core/messages/catalogue/recording.hpp"

namespace nimbell::check {

Task try_first_sizes(Context& job) {
  constexpr std::size_t kCount = 20;
  constexpr double kLongestRun = 0.5;
  Facts& facts = job.facts;
  const bool is_one_number = trace::number_in(trimmed(facts.input)).has_value();
  if (!facts.has_wrong_output() || !is_one_number || facts.run.seconds > kLongestRun ||
      facts.blames(Fault::Kind::ExtraOutput))
    co_return;
  std::vector<std::string> inputs = job.problem->first_sizes(kCount);
  if (job.jury != nullptr && !inputs.empty())
    co_await job.jury->screen(job.host, facts.input, inputs);

  // Many have been run already.
  Round round{.seconds = job.seconds_for_similar_input(), .progress = msg::recorded::trying_sizes};
  const auto& printed = job.outputs.by_input();
  for (std::size_t at = 0; at < inputs.size(); ++at) {
    if (!printed.contains(inputs[at]) && !job.outputs.unfinished().contains(inputs[at]))
      round.inputs.push_back(inputs[at]);
    if (round.inputs.empty() ||
        (round.inputs.size() < job.config.runners && at + 1 < inputs.size()))
      continue;
    const Reply reply = co_await job.run(round);
    for (std::size_t i = 0; i < reply.runs.size(); ++i)
      job.observe(job.judge(round.inputs[i], reply.runs[i]));
    if (std::ranges::count(reply.runs, Run::End::TimedOut, &Run::end) > 0) break;
    round.inputs.clear();
  }
  for (const std::string& input : inputs) {
    if (!printed.contains(input)) continue;
    const std::string answer = job.problem->answer(input);
    facts.sizes.push_back({std::string(trimmed(input)), answer, printed.at(input),
                           job.problem->accepts(input, answer, printed.at(input))});
  }
}

}  // namespace nimbell::check
