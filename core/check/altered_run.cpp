// Runs of a C or C++ program that is altered in one respect. If that mends a failure, it was the
// cause.
#include <algorithm>

#include "core/check/c_source/streams.hpp"
#include "core/check/context.hpp"
#include "core/messages/catalogue/checking.hpp"
#include "core/messages/catalogue/faults.hpp"
#include "core/messages/catalogue/verdicts.hpp"

namespace nimbell::check {
namespace {

Task try_on_counterexample(Context& job, std::string source, bool& passes) {
  const Facts& facts = job.facts;
  // A program that is just too slow must not pass for mended by one lucky run.
  const Round round{.inputs = {facts.input},
                    .seconds = facts.verdict == Verdict::TimeLimit
                                   ? job.limit.seconds() / 10
                                   : 2 * job.seconds_for_similar_input(),
                    .build = Build::Altered,
                    .source = std::move(source),
                    .progress = msg::inspecting};
  const Reply reply = co_await job.run(round);
  passes = !reply.runs.empty() &&
           job.verdict_on(facts.input, facts.expected, reply.runs[0]) == Verdict::Pass;
}

std::string sorted_characters(std::string text) {
  std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
  std::ranges::sort(text);
  return text;
}

Text cause_in(const c_source::MixedStreams& streams, const Facts& facts) {
  const bool is_reordered =
      sorted_characters(facts.run.output) == sorted_characters(facts.expected);
  if (streams.reader.empty() || (is_reordered && !streams.writer.empty()))
    return {msg::fault::output_out_of_order, Text::literal(std::string(streams.writer))};
  const Text cin = Text::literal("cin");
  const Text other = Text::literal(std::string(streams.reader));
  return streams.cin_reads_first ? Text(msg::fault::input_taken, cin, other)
                                 : Text(msg::fault::input_taken, other, cin);
}

}  // namespace

Task adopt_judges_order(Context& job) {
  if (job.config.has_judges_argument_order || job.alterations.calls().empty()) co_return;
  const Round round{.inputs = {""},  // It is only to be built.
                    .seconds = 0.01,
                    .build = Build::Altered,
                    .source = job.alterations.source_with({.left_to_right = 0}),
                    .progress = msg::building};
  const Reply reply = co_await job.run(round);
  if (!reply.runs.empty()) job.stand_in = {round.build, round.source};
}

Task blame_streams(Context& job) {
  const auto streams = c_source::mixed_streams(job.alterations.tokens().source());
  if (!streams || job.alterations.uses_chance()) co_return;
  bool passes = false;
  co_await try_on_counterexample(job, streams->synchronised, passes);
  if (passes)
    job.facts.blame({Fault::Kind::Unspecified, cause_in(*streams, job.facts), streams->line});
}

Task blame_argument_order(Context& job) {
  const c_source::Alterations& alterations = job.alterations;
  if (alterations.calls().empty() || alterations.uses_chance()) co_return;

  // It fails with the first `failing` calls turned round, and passes with the first `passing`.
  std::size_t failing = 0;
  std::size_t passing = alterations.calls().size();
  bool passes = false;
  co_await try_on_counterexample(job, alterations.source_with({.left_to_right = passing}), passes);
  if (!passes) co_return;
  while (passing - failing > 1) {
    const std::size_t middle = (failing + passing) / 2;
    co_await try_on_counterexample(job, alterations.source_with({.left_to_right = middle}), passes);
    (passes ? passing : failing) = middle;
  }
  job.facts.blame(
      {Fault::Kind::Unspecified, msg::fault::argument_order, alterations.calls()[failing].line});
}

}  // namespace nimbell::check
