// Second looks at a program, in the build with checks.
#include <algorithm>
#include <utility>

#include "core/check/budget.hpp"
#include "core/check/checked_program.hpp"
#include "core/messages/catalogue/verdicts.hpp"

namespace nimbell::check {
namespace {

// The checked build is slower and larger, so it can also end in ways that the plain one never
// would.
bool bears_on_verdict(const Context& job, const Fault& fault, const Run& run) {
  const Facts& facts = job.facts;
  const Cause& plain = facts.run.cause;
  switch (fault.kind) {
    case Fault::Kind::Misuse:
    case Fault::Kind::BrokenPrecondition:
    case Fault::Kind::ThreadEnding: return true;
    case Fault::Kind::OpensFile: return !job.outputs.follow_input();
    case Fault::Kind::Interrupted: return run.end == facts.run.end;
    case Fault::Kind::Memory:
      return facts.verdict == Verdict::Crash &&
             (facts.faults.empty() || facts.faults[0].kind == fault.kind);
    case Fault::Kind::StackOverflow:
      return facts.verdict == Verdict::Crash &&
             (plain.kind != Cause::Kind::OutOfMemory || plain.subject == kInStack);
    default: return facts.verdict == Verdict::Crash;
  }
}

std::optional<Fault> telling_fault(const Context& job, const Run& run) {
  for (Fault& fault : job.faults_of(run)) {
    if (bears_on_verdict(job, fault, run)) return std::move(fault);
  }
  return std::nullopt;
}

// Of the checked build's run on the counterexample.
void note_fault(Context& job, const Run& run) {
  Facts& facts = job.facts;
  std::optional<Fault> fault = telling_fault(job, run);
  // Without a line, how the checked build ended adds nothing to how the plain one did.
  if (!fault || (!fault->line && fault->kind == Fault::Kind::Ending)) return;
  if (fault->kind == Fault::Kind::StackOverflow) facts.run.cause = {Cause::Kind::StackOverflow};
  // It knows more than the plain run, but that memory ran out is never dropped.
  if (facts.run.cause.kind != Cause::Kind::OutOfMemory || fault->kind == Fault::Kind::Memory)
    facts.faults.clear();
  facts.faults.push_back(std::move(*fault));
}

bool has_located_fault(const Facts& facts) {
  return !facts.faults.empty() && facts.faults.back().line;
}

JudgedRun judged_as(const Context& job, std::string input, std::string expected, Run run) {
  run.output.resize(trimmed(run.output).size());
  const Verdict verdict = job.verdict_on(input, expected, run);
  return {std::move(input), std::move(expected), std::move(run), verdict};
}

Task shrink_with_checks(Context& job, const CheckedProgram& checked) {
  if (job.facts.is_users_input || job.facts.verdict == Verdict::TimeLimit) co_return;
  std::optional<StandIn> usual = std::exchange(job.stand_in, checked.as_stand_in());
  co_await shrink(job);
  job.stand_in = std::move(usual);
}

Task fail_for_misuse(Context& job, const CheckedProgram& checked, JudgedRun stopped, Fault misuse) {
  Facts& facts = job.facts;
  job.keep(stopped);
  co_await shrink_with_checks(job, checked);
  // A smaller input may only have met a limit of the checked build's.
  const std::optional<Fault> on_smallest = checked.misuse_in(facts.run);
  if (!on_smallest) job.keep(std::move(stopped));
  facts.blame(on_smallest.value_or(std::move(misuse)));

  // The result shows what the program itself prints, and not the sanitizer's report.
  const Round round{.inputs = {facts.input},
                    .seconds = job.seconds_for_similar_input(),
                    .progress = msg::inspecting};
  Reply reply = co_await job.run(round);
  if (reply.runs[0].end == Run::End::Finished)
    facts.run = job.excused(std::move(reply.runs[0]), false);
}

Task fail_if_undefined(Context& job, CheckedProgram& checked, JudgedRun judged) {
  co_await checked.blame_unset_variable(judged);
  if (job.facts.blames(Fault::Kind::Unset)) {
    co_await shrink_with_checks(job, checked);
  } else if (std::optional<Fault> misuse = checked.misuse_in(judged.run)) {
    co_await fail_for_misuse(job, checked, std::move(judged), std::move(*misuse));
  }
}

std::vector<std::string> next_batch(const Context& job, std::span<const std::string>& inputs) {
  // Each round waits for its last run, which costs much where all runs are short.
  constexpr std::size_t kSmallOnesEach = 8;
  constexpr double kShortSeconds = 0.05;
  const std::size_t most = std::min(inputs.size(), kSmallOnesEach * job.config.runners);
  std::size_t count = std::min(inputs.size(), job.config.runners);
  while (job.facts.slowest < kShortSeconds && count < most &&
         job.problem->effort(inputs[count]) <= kSmallEffort)
    ++count;
  const auto batch = inputs.first(count);
  inputs = inputs.subspan(batch.size());
  return {batch.begin(), batch.end()};
}

Task look_at_sample(Context& job, CheckedProgram& checked, std::span<const std::string> sample) {
  Facts& facts = job.facts;
  for (const std::size_t fill : checked.fills()) {
    checked.choose_fill(fill);
    for (std::span waiting = sample; !waiting.empty();) {
      const std::vector<std::string> inputs = next_batch(job, waiting);
      std::vector<Run> runs;
      co_await checked.run(inputs, runs);
      if (runs.empty()) co_return;
      for (std::size_t i = 0; i < runs.size(); ++i) {
        std::string answer = facts.is_users_input ? facts.expected : job.problem->answer(inputs[i]);
        JudgedRun judged = judged_as(job, inputs[i], std::move(answer), runs[i]);
        if (judged.verdict != Verdict::Pass)
          co_await fail_if_undefined(job, checked, std::move(judged));
        if (has_located_fault(facts)) co_return;
        if (runs[i].end != Run::End::TimedOut) continue;
        facts.caveats.emplace_back(msg::too_slow_for_checks);
        co_return;
      }
    }
  }
}

Task look_at_failure(Context& job, CheckedProgram& checked, std::span<const std::string> sample) {
  Facts& facts = job.facts;
  if (std::optional<Fault> fault = telling_fault(job, facts.run))
    facts.faults.push_back(std::move(*fault));
  if (has_located_fault(facts)) co_return;

  std::vector<Run> runs;
  const std::vector<std::string> input{facts.input};
  co_await checked.run(input, runs);
  if (runs.empty()) co_return;
  const JudgedRun judged = judged_as(job, facts.input, facts.expected, runs[0]);
  co_await checked.blame_unset_variable(judged);
  // Neither fill may be what an unset variable held in the plain build. Another input can show it.
  if (judged.verdict == Verdict::Pass && !has_located_fault(facts) &&
      !job.alterations.variables().empty())
    co_await look_at_sample(job, checked, sample);
  if (has_located_fault(facts)) co_return;
  note_fault(job, runs[0]);
  // What follows a misuse is chance, and differs between the hosts.
  if (facts.blames(Fault::Kind::Misuse) && checked.misuse_in(runs[0])) {
    facts.verdict = Verdict::Crash;
    facts.remarks.clear();
    facts.guesses.clear();
  }
}

// The plain build's count takes in the tests that were passed by luck.
Task count_with_checks(Context& job, CheckedProgram& checked, std::span<const std::string> tests) {
  Score score{.total = tests.size()};
  Budget budget(
      job,
      {.runs = tests.size(), .effort = 30'000'000'000, .timeouts = 1, .seconds_of_long_runs = 120});
  while (!budget.is_spent() && !tests.empty()) {
    const std::vector<std::string> inputs = next_batch(job, tests);
    std::vector<Run> runs;
    co_await checked.run(inputs, runs);
    for (std::size_t i = 0; i < runs.size() && !budget.is_spent(); ++i) {
      budget.spend(inputs[i], runs[i]);
      // Any other end may be the checked build's own doing.
      if (runs[i].end != Run::End::Finished && !checked.misuse_in(runs[i])) {
        const Round round{
            .inputs = {inputs[i]}, .seconds = job.limit.seconds(), .progress = msg::inspecting};
        Reply reply = co_await job.run(round);
        runs[i] = std::move(reply.runs[0]);
      }
      const Verdict verdict = job.judge(inputs[i], runs[i]).verdict;
      if (verdict != Verdict::Inconclusive && verdict != Verdict::TimeLimit)
        ++(verdict == Verdict::Pass ? score.passed : score.failed);
    }
  }
  // Otherwise the test that has failed did so for another reason.
  if (score.failed > 0) job.facts.score = score;
}

}  // namespace

Task find_fault(Context& job, std::vector<std::string> sample, std::vector<std::string> to_count) {
  Facts& facts = job.facts;
  CheckedProgram checked(job);
  if (!facts.has_failed()) {
    co_await look_at_sample(job, checked, sample);
    if (facts.verdict == Verdict::Pass && !sample.empty()) co_await blame_void_main(job, sample[0]);
    if (facts.has_failed() && !facts.is_users_input) {
      --facts.score.passed;
      ++facts.score.failed;
    }
  } else {
    // Input that was never read leaves variables unset, so this comes first.
    co_await blame_streams(job);
    co_await blame_void_main(job, "");
    if (!facts.faults.empty()) co_return;
    if (facts.verdict == Verdict::TimeLimit) {
      co_await look_at_timeout(job);
    } else {
      co_await look_at_failure(job, checked, sample);
    }
    if (!facts.blames(Fault::Kind::Unset)) co_await blame_argument_order(job);
  }
  remark_on_scanf(job);
  const bool is_undefined = facts.blames(Fault::Kind::Misuse) || facts.blames(Fault::Kind::Unset);
  if (is_undefined && facts.verdict != Verdict::TimeLimit)
    co_await count_with_checks(job, checked, to_count);
}

}  // namespace nimbell::check
