#include "core/check/job.hpp"

#include <algorithm>
#include <cassert>
#include <iterator>

#include "core/check/failed_build.hpp"
#include "core/check/suite.hpp"
#include "core/messages/catalogue/checking.hpp"
#include "core/messages/catalogue/verdicts.hpp"

namespace nimbell::check {
namespace {

// For a suite that would take longer, only the decisive tests are run.
constexpr double kSuiteSeconds = 120;

// A failed build ends a job in its first round, which must not leave a jury halfway through a
// stage.
Task wait_for_build(Context& job) {
  const Round round{.inputs = {""}, .seconds = 0.01, .progress = msg::building};
  co_await job.host.run(round);
}

}  // namespace

CheckJob::CheckJob(std::shared_ptr<Problem> problem, HostConfig config, TestPlan plan)
    : context_(std::move(problem), std::move(config)), plan_(std::move(plan)) {
  stages_.emplace(check_on_tests()).start();
}

CheckJob::CheckJob(std::shared_ptr<Problem> problem, HostConfig config, OwnInput input)
    : context_(std::move(problem), std::move(config)), may_compare_(input.judge_may_send) {
  stages_.emplace(check_on_input(std::move(input))).start();
}

CheckJob::CheckJob(const std::shared_ptr<Jury>& jury, std::uint64_t seed) : context_(jury, {}) {
  stages_.emplace(jury->prepare_tests(context_.host, seed)).start();
}

Task CheckJob::check_on_tests() {
  Context& job = context_;
  job.facts.caveats = job.problem->caveats();
  if (job.jury != nullptr) {
    co_await wait_for_build(job);
    co_await job.jury->prepare_tests(job.host, plan_.seed);
  }
  Suite suite(job, plan_.seed);

  co_await adopt_judges_order(job);
  co_await suite.run_until_failure(kSuiteSeconds);
  if (job.facts.has_failed()) {
    job.facts.is_first_failure = true;
    describe_counterexample();
    if (job.facts.verdict == Verdict::TimeLimit) {
      co_await explain_timeout(job, suite.largest_passed());
    } else {
      co_await shrink(job);
    }
    if (job.facts.has_wrong_output() && !blame_extra_output(job))
      co_await search_for_mistake(job, plan_.seed);
    if (plan_.is_for_mark) co_await suite.count_the_rest();
  }
  std::vector<std::string> to_count;
  if (plan_.is_for_mark) to_count = suite.inputs();
  co_await find_fault(job, suite.sample(), std::move(to_count));
  if (!plan_.is_for_mark) co_await try_first_sizes(job);
  if (job.facts.verdict == Verdict::Pass)
    job.facts.largest_test = job.problem->size_in_words(suite.costliest());
  job.facts.is_first_failure = false;
  describe_counterexample();
  add_jurys_words();
}

Task CheckJob::check_on_input(OwnInput input) {
  Context& job = context_;
  Facts& facts = job.facts;
  facts.caveats = std::move(input.caveats);
  if (job.jury != nullptr) {
    co_await wait_for_build(job);
    input.judge_may_send = co_await job.jury->prepare_input(job.host, input.text);
    input.answer = job.jury->answer(input.text);
  }
  const std::uint64_t effort = input.judge_may_send ? job.problem->effort(input.text) : 0;

  co_await adopt_judges_order(job);
  Round round{.inputs = {input.text}, .seconds = job.limit.seconds(), .progress = msg::running};
  Reply reply = co_await job.run(round);
  if (reply.runs[0].end == Run::End::TimedOut) {
    if (job.jury != nullptr) {
      co_await measure_machine(job, input.text, std::nullopt);
    } else if (job.can_measure()) {
      const Suite suite(job, plan_.seed);
      co_await measure_machine(job, suite.costliest(), std::nullopt);
    }
    round.seconds = job.patience(effort);
    reply = co_await job.run(round);
  }

  Run run = job.excused(std::move(reply.runs[0]), effort > kSmallEffort);
  // The limit is for the judge's inputs.
  if (run.end == Run::End::TimedOut && !input.judge_may_send && job.config.paces_differently &&
      run.host_limit == HostLimit::None)
    run.host_limit = HostLimit::Slowness;
  const Verdict verdict = job.verdict_on(input.text, input.answer, run);
  job.keep({input.text, input.answer, std::move(run), verdict});
  facts.is_users_input = true;
  facts.reason = std::move(input.reason);

  if (verdict == Verdict::TimeLimit && input.judge_may_send)
    co_await explain_timeout(job, std::nullopt);
  if (facts.has_wrong_output() && !blame_extra_output(job)) facts.remarks = remarks_on_output(job);
  if (job.is_overtime(facts.run)) {
    facts.caveats.emplace_back(msg::overtime, in_seconds(facts.run.seconds),
                               in_seconds(job.limit.seconds()));
  }
  if (verdict != Verdict::Inconclusive) co_await find_fault(job, std::move(round.inputs), {});
  add_jurys_words();
}

// What the problem lacks is the whole of a missing verdict, and only an aside to any other.
void CheckJob::add_jurys_words() {
  const Jury* const jury = context_.jury;
  Facts& facts = context_.facts;
  if (jury == nullptr) return;
  const std::vector<Text> lacks = jury->objections(!facts.is_users_input);
  if (!facts.is_users_input) {
    facts.tried = jury->tried();
    std::ranges::copy(jury->notes(), std::back_inserter(facts.caveats));
  }
  if (facts.is_users_input) facts.has_answer = jury->has_answer(facts.input);
  std::vector<Text>& lines = facts.verdict == Verdict::Inconclusive ? facts.remarks : facts.caveats;
  lines.insert(lines.begin(), lacks.begin(), lacks.end());
}

Task CheckJob::record_and_compare() {
  co_await record_counterexample(context_, may_compare_, recorded_);
  if (facts().has_difference) describe_counterexample();
}

void CheckJob::describe_counterexample() {
  Facts& facts = context_.facts;
  if (facts.input.empty() || facts.is_users_input) return;
  facts.has_answer = context_.jury == nullptr || context_.jury->has_answer(facts.input);
  facts.link = context_.problem->link_to(plan_.base, facts.input, facts.parting_step);
  facts.reason = context_.problem->reason(facts.input);
}

const Round& CheckJob::round() const {
  static const Round kNone;
  return stages_ && context_.host.round() != nullptr ? *context_.host.round() : kNone;
}

RunLimits CheckJob::run_limits() const {
  const bool is_jurys = round().build == Build::Jury;
  return {
      round().seconds,
      is_jurys ? round().megabytes : allowed_megabytes(context_.problem->limits(), context_.config),
      round().output_bytes};
}

void CheckJob::take(std::vector<Run> runs) {
  assert(runs.size() == round().inputs.size() || (round().stops_at_failure && !runs.empty()) ||
         (runs.empty() && round().build != Build::Plain));
  for (const Run& run : runs) {
    if (round().build == Build::Jury) break;
    for (const SourceFix& fix : run.fixes) note(fix);
  }
  context_.host.answer({std::move(runs)});
}

void CheckJob::take_failed_jury_build(Run compiler) {
  assert(round().build == Build::Jury);
  context_.host.answer({{}, std::move(compiler)});
}

void CheckJob::take_failed_build(Run compiler) {
  stages_.reset();
  Facts& facts = context_.facts;
  const bool is_hosts_fault = compiler.host_limit != HostLimit::None;
  facts.verdict = is_hosts_fault ? Verdict::Inconclusive : Verdict::CompileError;
  facts.marks = marks_in(compiler, context_.logged_program());
  // A linker may find that the global arrays alone are too large.
  const std::vector<Fault> faults = faults_in(compiler, context_.logged_program());
  if (!faults.empty() && faults[0].kind == Fault::Kind::Memory) {
    facts.verdict = Verdict::Crash;
    facts.faults = {faults[0]};
  }
  facts.run = std::move(compiler);
  if (facts.verdict == Verdict::CompileError) explain_failed_build(context_.config, facts);
}

void CheckJob::note(const SourceFix& fix) {
  context_.facts.fixes.note(fix, context_.config.language);
}

void CheckJob::record() {
  assert(round().inputs.empty());
  // A program that did not build has nothing to record.
  if (stages_) stages_.emplace(record_and_compare()).start();
}

CheckResult CheckJob::result(Language language) const {
  return result_of(context_.facts, context_.limit.stated(), language);
}

}  // namespace nimbell::check
