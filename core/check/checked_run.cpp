// Second looks at a program, in builds other than the plain one.
#include <algorithm>
#include <utility>

#include "core/check/context.hpp"
#include "core/messages/catalogue/verdicts.hpp"

namespace nimbell::check {
namespace {

// The checks make a program many times slower. A failure is worth the wait, and a pass is not.
constexpr double kSecondsForFailure = 15;
constexpr double kSecondsForPass = 2;

// The checked build is slower and larger, so it can also end in ways that the plain one never
// would.
bool bears_on_verdict(const Context& job, const Fault& fault, const Run& run) {
  const Facts& facts = job.facts;
  switch (fault.kind) {
    case Fault::Kind::Misuse: return true;
    case Fault::Kind::OpensFile: return facts.has_failed() && !job.outputs.follow_input();
    case Fault::Kind::Interrupted: return facts.has_failed() && run.end == facts.run.end;
    case Fault::Kind::Memory:
      return facts.verdict == Verdict::Crash &&
             (facts.faults.empty() || facts.faults[0].kind == fault.kind);
    case Fault::Kind::ThreadEnding: return facts.has_failed();
    default: return facts.verdict == Verdict::Crash;
  }
}

std::optional<Fault> telling_fault(const Context& job, const Run& run) {
  for (Fault& fault : faults_in(run, job.logged_program())) {
    if (bears_on_verdict(job, fault, run)) return std::move(fault);
  }
  return std::nullopt;
}

// Says whether one of the checked build's runs has shown a fault.
bool note_fault(Context& job, const std::vector<Run>& runs) {
  std::vector<Fault>& faults = job.facts.faults;
  for (const Run& run : runs) {
    std::optional<Fault> fault = telling_fault(job, run);
    // Without a line, how the checked build ended adds nothing to how the plain one did.
    if (!fault || (!fault->line && fault->kind == Fault::Kind::Ending)) continue;
    // It knows more than the plain run, but that memory ran out is never dropped.
    if (!faults.empty() && (faults[0].kind != Fault::Kind::Memory || fault->kind == faults[0].kind))
      faults.clear();
    faults.push_back(std::move(*fault));
    return true;
  }
  return false;
}

Round checked_round(std::vector<std::string> inputs, double seconds) {
  return {.inputs = std::move(inputs),
          .seconds = seconds,
          .build = Build::Checked,
          .progress = msg::inspecting};
}

Task look_at_passed(Context& job, std::vector<std::string> passed) {
  double seconds = kSecondsForPass;
  for (std::size_t done = 0; done < passed.size() && seconds > 0;) {
    Round round = checked_round({}, seconds);
    while (done < passed.size() && round.inputs.size() < job.config.runners)
      round.inputs.push_back(std::move(passed[done++]));
    const Reply reply = co_await job.host.run(round);
    if (reply.runs.empty() || note_fault(job, reply.runs)) break;
    seconds -= std::ranges::max(reply.runs, {}, &Run::seconds).seconds;
  }
}

Task look_at_failure(Context& job) {
  Facts& facts = job.facts;
  if (std::optional<Fault> fault = telling_fault(job, facts.run))
    facts.faults.push_back(std::move(*fault));
  if (!facts.faults.empty() && facts.faults.back().line) co_return;

  const Round round =
      checked_round({facts.input}, std::max(kSecondsForFailure, job.limit.seconds()));
  const Reply reply = co_await job.host.run(round);
  note_fault(job, reply.runs);
}

}  // namespace

Task try_wide_long(Context& job) {
  Facts& facts = job.facts;
  // A known mistake is no reason to skip this where it may itself come from a short `long`.
  if (!facts.has_failed() || (!facts.mistakes.empty() && !needs_64_bits(facts.input))) co_return;

  // A program that is just too slow must not pass for mended by one lucky run.
  const double limit = job.limit.seconds();
  const Round round{.inputs = {facts.input},
                    .seconds = facts.verdict == Verdict::TimeLimit
                                   ? limit / 2
                                   : std::max(limit, 2 * facts.run.seconds),
                    .build = Build::WideLong,
                    .progress = msg::inspecting};
  const Reply reply = co_await job.host.run(round);
  if (reply.runs.empty() ||
      job.verdict_on(facts.input, facts.expected, reply.runs[0]) != Verdict::Pass)
    co_return;

  facts.verdict = Verdict::Inconclusive;
  facts.run.host_limit = HostLimit::ShortLong;
  facts.mistakes.clear();
  facts.parting_step.reset();
  facts.remarks.clear();
  facts.guesses.clear();
}

Task find_fault(Context& job, std::vector<std::string> passed) {
  if (job.facts.verdict == Verdict::TimeLimit) {
    co_await look_at_timeout(job);
  } else if (job.facts.has_failed()) {
    co_await look_at_failure(job);
  }
  if (job.facts.verdict == Verdict::Pass) co_await look_at_passed(job, std::move(passed));
}

}  // namespace nimbell::check
