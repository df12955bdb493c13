// Why a program runs out of time, and where. Its text cannot tell either, so both are measured.
#include <algorithm>
#include <map>

#include "core/check/context.hpp"
#include "core/check/result.hpp"
#include "core/input/scanner.hpp"
#include "core/messages/catalogue/faults.hpp"
#include "core/messages/catalogue/verdicts.hpp"

namespace nimbell::check {
namespace {

// In seconds, for a run that is only to explain a verdict.
constexpr double kLongestWait = 8;

// No sound loop over it, or up to one of its numbers, takes long.
bool is_small_input(const Context& job, const std::string& input) {
  return job.problem->effort(input) <= kSmallEffort &&
         std::ranges::all_of(numbers_in(input), [](auto number) { return number <= kSmallEffort; });
}

// A run that finished has come near the limit, and has taken far longer than the smallest inputs.
bool time_grows(const Context& job) {
  const std::optional<double> least = job.pace.forecast(0);
  return least && job.slowest_finished.seconds > std::max(job.limit.seconds() / 10, 4 * *least);
}

Round timing_round(const std::string& input, double seconds) {
  return {.inputs = {input},
          .seconds = seconds,
          .progress = Text(msg::testing_alone, in_seconds(seconds))};
}

// A stall of the machine must not pass for growth.
Task confirm_growth(Context& job) {
  if (!time_grows(job)) co_return;
  TimedInput& slowest = job.slowest_finished;
  const Round round = timing_round(slowest.input, job.seconds_for_similar_input());
  const Reply reply = co_await job.run(round);
  slowest.seconds = std::min(slowest.seconds, reply.runs[0].seconds);
}

// For a small input, on which nothing else tells a slow program from an endless one.
Task wait_longer(Context& job) {
  Facts& facts = job.facts;
  double waited = job.seconds_for_similar_input();
  if (const double longer = std::min(4 * waited, kLongestWait); longer > 1.5 * waited) {
    const Round round = timing_round(facts.input, longer);
    Reply reply = co_await job.run(round);
    Run& run = reply.runs[0];
    if (run.samples.size() > facts.run.samples.size()) facts.run.samples = std::move(run.samples);
    if (run.end == Run::End::Finished) {
      facts.remarks.emplace_back(msg::ends_given_longer, in_seconds(run.seconds));
      co_return;
    }
    if (run.end == Run::End::TimedOut) waited = longer;
  }
  const bool others_end = !job.outputs.by_input().empty();
  facts.remarks.emplace_back(others_end ? msg::may_never_end : msg::slow_or_endless,
                             in_seconds(waited));
}

// Lines that cost about the same, such as one for each player, would take turns from run to run. So
// the first of those is chosen.
std::optional<Line> busiest_line(const std::vector<Line>& samples) {
  constexpr double kAboutTheSame = 0.6;
  std::map<Line, double> counts;
  double most = 0;
  for (const Line line : samples) most = std::max(most, ++counts[line]);
  for (const auto& [line, count] : counts) {
    if (count >= kAboutTheSame * most) return line;
  }
  return std::nullopt;
}

std::optional<Fault> first_fault(const Context& job, const Run& run, Fault::Kind kind) {
  std::vector<Fault> faults = job.faults_of(run);
  const auto found = std::ranges::find(faults, kind, &Fault::kind);
  return found == faults.end() ? std::nullopt : std::optional(std::move(*found));
}

// A fault that makes the time beside the point.
std::optional<Fault> cause_of_timeout(const Context& job, const Run& run) {
  const std::optional<Fault> opens = first_fault(job, run, Fault::Kind::OpensFile);
  return opens && !job.outputs.follow_input() ? opens : first_fault(job, run, Fault::Kind::Misuse);
}

// Checks make reading the input and filling a table many times slower. If they are the only way to
// samples, the run must get well past that, to where the time really goes.
Round sampling_round(const Context& job, Build build, bool has_samples) {
  const bool is_checked = build == Build::Checked;
  const double limit = job.limit.seconds();
  return {.inputs = {job.facts.input},
          .seconds = is_checked && !has_samples ? std::max(kLongestWait, 2 * limit)
                                                : std::max(kLongRunSeconds, limit),
          .build = build,
          .progress = is_checked ? msg::inspecting : msg::profiling};
}

// An optimiser turns some endless recursion into a loop. Gives whether another build has shown one.
bool blame_overflow(Context& job, const Run& run) {
  std::optional<Fault> overflow = first_fault(job, run, Fault::Kind::StackOverflow);
  if (!overflow || !is_small_input(job, job.facts.input) ||
      job.excused(run, false).host_limit != HostLimit::None)
    return false;
  job.facts.verdict = Verdict::Crash;
  job.facts.run = {.end = Run::End::Crashed, .cause = {Cause::Kind::StackOverflow}};
  job.facts.blame(std::move(*overflow));
  return true;
}

}  // namespace

Task explain_timeout(Context& job, std::optional<Text> largest_passed) {
  Facts& facts = job.facts;
  co_await confirm_growth(job);
  // Shrinking a slow program's input would only lead to one that is in time on a faster machine.
  if (!time_grows(job) && !facts.is_users_input) {
    co_await shrink(job);
    co_await confirm_growth(job);
  }

  if (time_grows(job)) {
    const auto& [input, seconds] = job.slowest_finished;
    facts.remarks.emplace_back(msg::time_grows);
    facts.remarks.emplace_back(
        msg::still_in_time,
        Text(msg::size_and_time, job.problem->size_in_words(input), in_seconds(seconds)));
  } else if (is_small_input(job, facts.input)) {
    co_await wait_longer(job);
  } else if (largest_passed) {
    facts.remarks.emplace_back(msg::still_in_time, std::move(*largest_passed));
  }
  if (job.problem->effort(facts.input) > kSmallEffort) co_return;
  if (std::optional<Text> why = job.problem->why_late(facts.input))
    facts.remarks.push_back(std::move(*why));
}

Task look_at_timeout(Context& job) {
  std::optional<Fault> cause = cause_of_timeout(job, job.facts.run);
  std::optional<Fault> stop = first_fault(job, job.facts.run, Fault::Kind::Interrupted);
  std::vector<Line> samples = job.facts.run.samples;

  for (const Build build : {Build::Profiled, Build::Checked}) {
    if (cause && cause->line) break;
    const Round round = sampling_round(job, build, !samples.empty());
    const Reply reply = co_await job.run(round);
    for (const Run& run : reply.runs) {
      if (blame_overflow(job, run)) co_return;
      if (auto found = cause_of_timeout(job, run)) cause = std::move(found);
      if (!stop) stop = first_fault(job, run, Fault::Kind::Interrupted);
      if (samples.empty()) samples = samples_in(run, job.logged_program());
    }
  }

  if (const std::optional<Line> line = busiest_line(samples))
    stop = {Fault::Kind::Interrupted, msg::fault::busiest, line};
  if (cause) job.facts.faults.push_back(*cause);
  if (stop && !(cause && cause->line)) job.facts.faults.push_back(*stop);
}

}  // namespace nimbell::check
