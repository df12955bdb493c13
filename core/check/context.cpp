#include "core/check/context.hpp"

#include <algorithm>

#include "core/check/c_source/addresses.hpp"
#include "core/input/scanner.hpp"
#include "core/messages/catalogue/checking.hpp"
#include "core/messages/catalogue/verdicts.hpp"
#include "core/messages/diagnostic.hpp"
#include "core/problem/source_languages.hpp"

namespace nimbell::check {
namespace {

// Whether a run that has used up the host's stack would have used up the judge's too. A small input
// gives a program no reason to go a million calls deep, and no judge's stack holds ten million.
bool overflows_any_stack(const Cause& cause, bool is_large) {
  const std::vector<std::uint64_t> depth = numbers_in(cause.subject);
  return cause.kind == Cause::Kind::StackOverflow && !depth.empty() &&
         depth[0] >= (is_large ? 10'000'000U : 1'000'000U);
}

// The jury's solution is seldom in the program's language, and its tests may be far smaller than
// the judge's. So a host of another pace waits some times the limit, unless the input is a trifle.
Task measure_by_jury(Context& job, std::string input) {
  constexpr double kLimitsToFail = 3;
  constexpr double kLongestWait = 30;
  const Jury::Timing timing = co_await job.jury->time_solution(job.host, input);
  job.limit.measure(timing.slowest);
  const double expected = timing.seconds_in_c * source_language(job.config.language).slowness;
  const bool is_trifle = expected == 0 && input.size() <= 100 &&
                         std::ranges::all_of(numbers_in(input), [](auto n) { return n <= 1000; });
  if (is_trifle || !job.config.paces_differently) co_return;
  const double limits = job.problem->limits().is_stated ? kLimitsToFail : 1;
  job.limit.wait_at_least(
      std::min(std::max(limits * job.limit.seconds(), kLimitsToFail * expected), kLongestWait));
  if (expected > kLongestWait) job.limit.give_up();
}

}  // namespace

void Outputs::observe(const JudgedRun& judged) {
  // A folder's tests may be too large to hold twice.
  constexpr std::size_t kLongestKept = std::size_t{2} << 20;
  if (judged.input.size() > kLongestKept) return;
  if (judged.run.end != Run::End::Finished) {
    if (judged.verdict != Verdict::Inconclusive) unfinished_.insert(judged.input);
    return;
  }
  const std::string& output = judged.run.output;
  const std::string& first = by_input_.try_emplace(judged.input, output).first->second;
  if (first != output && !contradiction_) contradiction_ = {first, output};
}

bool Outputs::follow_input() const {
  const auto differs = [&](const auto& seen) { return seen.second != by_input_.begin()->second; };
  return !contradiction_ && std::ranges::any_of(by_input_, differs);
}

Context::Context(std::shared_ptr<Problem> checked, HostConfig host_config)
    : problem(std::move(checked)),
      jury(dynamic_cast<Jury*>(problem.get())),
      config(std::move(host_config)),
      limit(problem->limits(), config) {}

TaskOf<Reply> Context::run(Round round) {
  if (stand_in && round.build == Build::Plain) {
    round.build = stand_in->build;
    round.source = stand_in->source;
    round.seconds = std::max(round.seconds, stand_in->least_seconds);
  }
  if (jury != nullptr) round.output_bytes = jury->output_limit(round.inputs);
  Reply reply = co_await host.run(round);
  if (jury != nullptr && round.build != Build::Recorded && round.build != Build::RecordedWithChecks)
    co_await jury->rule_on(host, round, reply.runs);
  co_return reply;
}

JudgedRun Context::judge(const std::string& input, Run run) const {
  // The effort can cost as much as the answer, and matters only for a run that does not finish.
  const bool is_large = run.end != Run::End::Finished && problem->effort(input) > kSmallEffort;
  JudgedRun judged{input, problem->answer(input), excused(std::move(run), is_large), {}};
  judged.verdict = verdict_on(input, judged.expected, judged.run);
  return judged;
}

void Context::observe(const JudgedRun& judged) {
  outputs.observe(judged);
  if (judged.run.end == Run::End::Finished && judged.run.seconds > slowest_finished.seconds)
    slowest_finished = {judged.input, judged.run.seconds};
}

Run Context::excused(Run run, bool is_large) const {
  run.output.resize(trimmed(run.output).size());
  if (run.host_limit == HostLimit::Problem) return run;
  const bool unmeasured = config.paces_differently && !config.fixed_seconds && !limit.is_measured();
  if (run.end == Run::End::TimedOut && (limit.is_beyond_measure() || (unmeasured && is_large)))
    run.host_limit = HostLimit::Slowness;
  if (overflows_any_stack(run.cause, is_large)) run.host_limit = HostLimit::None;
  return run;
}

Verdict Context::verdict_on(const std::string& input, const std::string& expected,
                            const Run& run) const {
  if (run.host_limit != HostLimit::None) return Verdict::Inconclusive;
  if (run.end == Run::End::Crashed) return Verdict::Crash;
  if (run.end == Run::End::TimedOut) return Verdict::TimeLimit;
  const bool is_right =
      run.end == Run::End::Finished && problem->accepts(input, expected, run.output);
  return is_right ? Verdict::Pass : Verdict::WrongAnswer;
}

void Context::keep(JudgedRun failure) {
  facts.verdict = failure.verdict;
  facts.input = std::move(failure.input);
  facts.expected = std::move(failure.expected);
  facts.run = std::move(failure.run);
}

bool Context::fails_alike(const JudgedRun& judged) const {
  return judged.verdict == facts.verdict && judged.run.end == facts.run.end;
}

double Context::seconds_for_similar_input() const {
  if (facts.verdict == Verdict::TimeLimit) return std::max(limit.seconds(), facts.run.seconds);
  // Its time is not what is judged, so the machine may get busier without cutting it short.
  return std::max({limit.seconds(), kLongRunSeconds, 4 * facts.run.seconds});
}

bool Context::is_overtime(const Run& run) const {
  return config.paces_differently && limit.is_measured() && run.end == Run::End::Finished &&
         run.seconds > limit.seconds();
}

std::string_view Context::textbook() const {
  return config.fixed_seconds ? "" : problem->textbook(source_language(config.language).textbook);
}

bool Context::can_measure() const {
  return jury != nullptr ? !config.fixed_seconds : !textbook().empty();
}

LoggedProgram Context::logged_program() const {
  return {config.language, config.source_name, allowed_megabytes(problem->limits(), config)};
}

std::vector<Fault> Context::faults_of(const Run& run) const {
  std::vector<Fault> faults = faults_in(run, logged_program());
  std::erase_if(faults, [&](const Fault& fault) {
    return c_source::may_only_take_address(alterations.tokens(), fault);
  });
  return faults;
}

bool needs_64_bits(std::string_view input) {
  return std::ranges::any_of(numbers_in(input),
                             [](std::uint64_t each) { return each > INT32_MAX; });
}

std::vector<Text> remarks_on_output(const Context& job) {
  const std::string& output = job.facts.run.output;
  if (output.empty()) return {msg::printed_nothing};
  return job.problem->remarks_on(job.facts.input, output);
}

bool blame_extra_output(Context& job) {
  const std::string_view extra = job.problem->extra_in(job.facts.run.output, job.facts.expected);
  if (!extra.empty())
    job.facts.blame({Fault::Kind::ExtraOutput, {msg::more_than_answer, excerpt(extra, 60)}});
  return !extra.empty();
}

Task measure_machine(Context& job, std::string input, std::optional<double> share_done,
                     double times) {
  if (job.jury != nullptr) {
    co_await measure_by_jury(job, std::move(input));
    co_return;
  }
  // On a host where the textbook solution needs more, no test could be waited for anyway.
  constexpr double kMostSeconds = 150;
  const Round round{.inputs = {std::move(input)},
                    .seconds = kMostSeconds,
                    .build = Build::Textbook,
                    .source = std::string(job.textbook()),
                    .progress = msg::measuring,
                    .share_done = share_done};
  const Reply reply = co_await job.run(round);
  if (reply.runs.empty()) co_return;
  if (reply.runs[0].end == Run::End::Finished) job.limit.measure(times * reply.runs[0].seconds);
  if (reply.runs[0].end == Run::End::TimedOut) job.limit.give_up();
}

}  // namespace nimbell::check
