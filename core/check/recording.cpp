// Records the program on its counterexample, for the trail and the stepper.
#include <algorithm>
#include <expected>
#include <memory>

#include "core/check/context.hpp"
#include "core/messages/catalogue/recording.hpp"
#include "core/trace/comparison_text.hpp"

namespace nimbell::check {
namespace {

using TracePtr = std::unique_ptr<const trace::Trace>;

struct Recorded {
  Run run;
  TracePtr trace;  // null if there is none
  Text why_not{};
};

// A long loop goes unrecorded, but still runs slower than in the plain build. A run that may never
// end has shown all that it will in a moment. So has a right one that first fills a huge table.
double seconds_to_record(const Context& job) {
  constexpr double kMoment = 2;
  constexpr double kLeast = 30;
  constexpr double kHugeTable = 10;
  const Facts& facts = job.facts;
  const bool fills_table =
      facts.verdict == Verdict::Pass && job.pace.forecast(0).value_or(0) > kHugeTable;
  return facts.run.end == Run::End::TimedOut || fills_table ? kMoment
                                                            : kLeast + 3 * facts.run.seconds;
}

TaskOf<Recorded> record(Context& job, std::string input, Build build) {
  const Round round{.inputs = {input},
                    .seconds = seconds_to_record(job),
                    .build = build,
                    .progress = msg::recorded::recording};
  Reply reply = co_await job.run(round);
  if (reply.runs.empty()) co_return Recorded{{}, nullptr, msg::recorded::not_built};
  Run& run = reply.runs[0];
  auto read = std::make_unique<const trace::Trace>(
      trace::RecordedRun{std::move(input), std::string(trimmed(run.output)), std::move(run.log),
                         run.end == Run::End::Finished});
  if (run.host_limit != HostLimit::None || read->recording.trace_steps.empty())
    co_return Recorded{{}, nullptr, msg::recorded::beyond_host};
  co_return Recorded{std::move(run), std::move(read)};
}

// Whether the recorded run went as the plain one did. A fault that the plain build survives stops
// one with the checks.
bool is_faithful(const Recorded& recorded, const Run& plain, Build build) {
  if (recorded.trace->recording.is_cut_short) return true;
  if (build == Build::RecordedWithChecks && recorded.run.end == Run::End::Crashed) return true;
  return recorded.run.end == plain.end && recorded.trace->run.output == plain.output;
}

// A program that has passed is shown on any small input.
JudgedRun run_to_record(Context& job) {
  JudgedRun plain{job.facts.input, job.facts.expected, job.facts.run, job.facts.verdict};
  if (!plain.input.empty()) return plain;
  StateModel* const model = job.problem->state_model();
  if (model != nullptr) plain.input = model->telling_inputs()[0];
  if (model == nullptr)
    plain.input = job.jury != nullptr ? job.jury->first_test() : job.problem->tests(1)[0].input;
  const auto& printed = job.outputs.by_input();
  plain.run.output =
      printed.contains(plain.input) ? printed.at(plain.input) : job.problem->answer(plain.input);
  return plain;
}

// The counterexample is often too small to tell which variable is which.
TaskOf<trace::Comparison> compare(Context& job, const Recorded& recorded, Build build) {
  constexpr double kLongestRepeated = 8;
  StateModel* const model = job.problem->state_model();
  if (model == nullptr) co_return trace::Comparison();
  const std::vector<std::string> inputs = model->telling_inputs();
  const trace::Trace& own = *recorded.trace;
  trace::Comparer comparer;
  for (std::size_t at = 0; at < inputs.size() && !comparer; ++at) {
    if (inputs[at] == own.run.input) {
      comparer = model->recognise(own);
    } else if (recorded.run.seconds < kLongestRepeated && recorded.run.end != Run::End::TimedOut) {
      const Recorded telling = co_await record(job, inputs[at], build);
      if (telling.trace) comparer = model->recognise(*telling.trace);
    }
  }
  co_return comparer ? comparer(own) : trace::Comparison();
}

void add_comparison(Facts& facts, const trace::Comparison& comparison) {
  if (!comparison.remark.empty()) facts.comparison = {comparison.remark};
  if (!comparison.difference) return;
  const trace::Difference& difference = *comparison.difference;
  facts.parting_step = difference.step;
  facts.has_difference = true;
  facts.comparison = {difference.headline,
                      Text::join({difference.by_rules, difference.by_program}, " ")};
}

void add_trail(Context& job, const Recorded& recorded, const trace::Comparison& comparison) {
  Facts& facts = job.facts;
  const trace::Trace& trace = *recorded.trace;
  const bool has_crashed = recorded.run.end == Run::End::Crashed;
  trace::Failure failure{trace.run.input, trace.run.output, facts.expected, has_crashed};
  // Text before the answer is wrong whatever the state is.
  if (!has_crashed && !facts.blames(Fault::Kind::ExtraOutput)) {
    add_comparison(facts, comparison);
    failure.is_right = comparison.is_right;
    if (comparison.difference) failure.effect = comparison.difference->effect;
  }
  trace::Trail trail = trail_of(trace.graph, failure);
  facts.trail = std::move(trail.steps);
  facts.is_trail_of_crash = has_crashed;
  if (facts.trail.empty()) return;
  if (facts.blames(Fault::Kind::ExtraOutput)) facts.faults[0].line = facts.trail[0].line;
  if (!trail.suspect || !facts.faults.empty() || job.problem->state_model() == nullptr) return;
  facts.lines = trace.recording.lines_at(*trail.suspect);
  facts.comparison.emplace_back(msg::recorded::only_line,
                                Text::literal(std::to_string(facts.lines[0])));
}

trace::TraceIndex opening_of(const Facts& facts, const trace::Trace& trace,
                             const trace::Comparison& comparison) {
  if (!trace.run.has_finished) return trace.recording.trace_steps.size() - 1;
  if (comparison.difference) return comparison.difference->trace_step;
  return facts.trail.empty() ? 0 : facts.trail[0].trace_step;
}

}  // namespace

Task record_counterexample(Context& job, bool compares, std::optional<trace::RecordedRun>& kept) {
  Facts& facts = job.facts;
  // An input of the user's own that only lacks an answer can still be stepped through.
  const bool has_run = facts.is_users_input && facts.run.host_limit == HostLimit::Problem;
  if (facts.verdict == Verdict::Inconclusive && !has_run) co_return;
  const JudgedRun plain = run_to_record(job);
  const bool is_wrong = facts.has_failed() && plain.run.end == Run::End::Finished &&
                        !job.problem->accepts(plain.input, plain.expected, plain.run.output);

  // The checks would stop a run at a fault that it survives, and so hide why its answer is wrong.
  std::vector<Build> builds;
  const bool needs_checks = facts.verdict == Verdict::Crash || facts.blames(Fault::Kind::Misuse);
  if (is_wrong || !needs_checks) builds.push_back(Build::Recorded);
  if (needs_checks) builds.push_back(Build::RecordedWithChecks);
  Text why_not;
  for (const Build build : builds) {
    const Recorded recorded = co_await record(job, plain.input, build);
    why_not = recorded.trace ? msg::recorded::went_otherwise : recorded.why_not;
    if (!recorded.trace || !is_faithful(recorded, plain.run, build)) continue;

    trace::Comparison comparison;
    if (compares) comparison = co_await compare(job, recorded, build);
    kept.emplace(recorded.trace->run).comparison = as_text(comparison);
    const bool has_effect = recorded.run.end == Run::End::Crashed ||
                            recorded.run.end == Run::End::Flooded ||
                            (is_wrong && !recorded.trace->recording.is_cut_short);
    if (has_effect && (facts.verdict == Verdict::WrongAnswer || facts.verdict == Verdict::Crash))
      add_trail(job, recorded, comparison);
    kept->opening = opening_of(facts, *recorded.trace, comparison);
    co_return;
  }
  facts.caveats.emplace_back(msg::recorded::failed, why_not);
}

}  // namespace nimbell::check
