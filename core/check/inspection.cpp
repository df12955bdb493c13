#include "core/check/inspection.hpp"

#include <algorithm>
#include <utility>

namespace nimbell::check {
namespace {

// The checks make a program many times slower. A failure is worth the wait, and a pass is not.
constexpr double kSecondsForFailure = 15;
constexpr double kSecondsForPass = 2;

// Long enough to get past reading the input and filling a table, to where the time really goes.
constexpr double kLimitsForTimeout = 2;
constexpr double kLeastSecondsForTimeout = 2;

}  // namespace

Inspection::Inspection(Assessment& assessment, LoggedProgram program, bool reads_input,
                       std::vector<std::string> passed, double seconds)
    : assessment_(assessment), program_(std::move(program)), reads_input_(reads_input) {
  const Finding& finding = assessment.finding;
  if (finding.verdict == Verdict::Inconclusive) return;
  if (finding.verdict == Verdict::Pass) {
    waiting_.assign(std::move_iterator(passed.begin()), std::move_iterator(passed.end()));
    seconds_left_ = kSecondsForPass;
    return;
  }
  if (std::optional<Fault> fault = telling_fault(finding.run)) add(std::move(*fault));
  if (assessment.faults.empty() || !assessment.faults.back().line) waiting_ = {finding.input};
  seconds_left_ = finding.verdict == Verdict::TimeLimit
                      ? std::max(kLeastSecondsForTimeout, kLimitsForTimeout * seconds)
                      : std::max(kSecondsForFailure, seconds);
}

std::vector<std::string> Inspection::next(std::size_t count) {
  std::vector<std::string> inputs;
  for (; !waiting_.empty() && inputs.size() < count; waiting_.pop_front())
    inputs.push_back(std::move(waiting_.front()));
  return inputs;
}

void Inspection::take(std::span<const Run> runs, double seconds) {
  seconds_left_ -= seconds;
  if (runs.empty() || seconds_left_ <= 0) waiting_.clear();
  for (const Run& run : runs) {
    std::optional<Fault> fault = telling_fault(run);
    // Without a line, how the checked build ended adds nothing to how the plain one did.
    if (!fault || (!fault->line && fault->kind == Fault::Kind::Ending)) continue;
    add(std::move(*fault));
    waiting_.clear();
    return;
  }
  // A program that is only a little too slow has to be stopped sooner.
  const bool was_too_quick = assessment_.finding.verdict == Verdict::TimeLimit && !runs.empty() &&
                             runs[0].end == Run::End::Finished;
  if (was_too_quick && !std::exchange(hurried_, true)) {
    waiting_ = {assessment_.finding.input};
    seconds_left_ = runs[0].seconds / 2;
  }
}

// The checked build is slower and larger, so it can also end in ways that the plain one never
// would.
bool Inspection::bears_on_verdict(const Fault& fault, const Run& run) const {
  const Finding& finding = assessment_.finding;
  const std::vector<Fault>& known = assessment_.faults;
  switch (fault.kind) {
    case Fault::Kind::Misuse: return true;
    case Fault::Kind::OpensFile: return finding.verdict != Verdict::Pass && !reads_input_;
    case Fault::Kind::Interrupted:
      return finding.verdict != Verdict::Pass && run.end == finding.run.end;
    case Fault::Kind::Memory:
      return finding.verdict == Verdict::Crash && (known.empty() || known[0].kind == fault.kind);
    case Fault::Kind::ThreadEnding: return finding.verdict != Verdict::Pass;
    default: return finding.verdict == Verdict::Crash;
  }
}

std::optional<Fault> Inspection::telling_fault(const Run& run) const {
  for (Fault& fault : faults_in(run, program_)) {
    if (bears_on_verdict(fault, run)) return std::move(fault);
  }
  return std::nullopt;
}

// The later one knows more, but that memory ran out is never dropped.
void Inspection::add(Fault fault) {
  std::vector<Fault>& faults = assessment_.faults;
  if (!faults.empty() && (faults[0].kind != Fault::Kind::Memory || fault.kind == faults[0].kind))
    faults.clear();
  faults.push_back(std::move(fault));
}

}  // namespace nimbell::check
