#include "core/check/line_search.hpp"

#include <algorithm>
#include <utility>

#include "core/messages/catalogue/recording.hpp"

namespace nimbell::check {
namespace {

constexpr double kSecondsARecording = 10;
constexpr std::size_t kInputsARound = 8;

bool is_faithful(const Run& recorded, const Run& plain, bool has_fault, bool is_cut_short) {
  if (recorded.obstacle != Obstacle::None) return false;
  // A fault that the plain build survives stops the recorded one, which has the checks.
  if (is_cut_short || (has_fault && recorded.end == Run::End::Crashed)) return true;
  return recorded.end == plain.end && trimmed(recorded.output) == trimmed(plain.output);
}

}  // namespace

LineSearch::LineSearch(ProblemExaminer& examiner, Assessment& assessment, std::string source,
                       Leeway leeway)
    : examiner_(examiner),
      assessment_(assessment),
      source_(std::move(source)),
      leeway_(leeway),
      seconds_a_run_(assessment.finding.run.seconds) {
  const Finding& finding = assessment.finding;
  if (finding.verdict == Verdict::CompileError || finding.verdict == Verdict::Inconclusive) return;
  const std::vector<std::string> telling = recording::telling_inputs(examiner.problem());
  if (finding.input.empty()) {
    // A program that has passed is shown on any small input.
    const std::string answer(examiner.answer(telling[0], kNoMistakes));
    to_record_.push_back({telling[0], {.output = answer}});
  } else {
    to_record_.push_back({finding.input, finding.run});
  }
  if (leeway == Leeway::OtherInputs && seeks_a_line())
    untried_.assign(telling.begin(), telling.end());
  plan_round();
}

// A fault that has a line of its own says more than a difference could.
bool LineSearch::seeks_a_line() const {
  const Finding& finding = assessment_.finding;
  return finding.verdict == Verdict::WrongAnswer && finding.run.end == Run::End::Finished &&
         assessment_.faults.empty() && assessment_.lines.empty();
}

void LineSearch::take(std::span<const Run> runs, double seconds) {
  if (recordings_left_ < kMostRecordings) seconds_left_ -= seconds;
  if (runs.empty()) {
    recordings_left_ = 0;
  } else if (round_.build == Build::Plain) {
    take_plain(runs);
  } else {
    take_recorded(runs[0]);
  }
  plan_round();
}

void LineSearch::take_plain(std::span<const Run> runs) {
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const std::string& input = round_.inputs[i];
    const Verdict verdict = verdict_on(runs[i], examiner_.answer(input, kNoMistakes));
    if (verdict == Verdict::WrongAnswer && runs[i].end == Run::End::Finished)
      to_record_.push_back({input, runs[i]});
  }
}

void LineSearch::take_recorded(const Run& run) {
  const Attempt attempt = std::move(to_record_.front());
  to_record_.pop_front();
  --recordings_left_;
  const auto recorded = recording::Recording::parse(run.log);
  // The finding's run may have been the first of a runtime that was still starting.
  if (!recorded.is_cut_short) seconds_a_run_ = std::min(seconds_a_run_, run.seconds);
  const bool has_fault = !assessment_.faults.empty();
  if (recorded.moments.empty() || !is_faithful(run, attempt.run, has_fault, recorded.is_cut_short))
    return;

  const recording::Evidence evidence{source_, leeway_ == Leeway::NoComparison ? "" : attempt.input,
                                     trimmed(attempt.run.output), run.log,
                                     run.end == Run::End::Finished};
  const bool is_the_findings = recordings_left_ + 1 == kMostRecordings;
  if (is_the_findings) evidence_ = evidence;
  if (!seeks_a_line()) return;

  const recording::Comparison comparison = compare(examiner_.problem(), evidence, recorded);
  const Insight insight = insight_of(comparison);
  if (!is_the_findings && insight <= insight_) return;
  insight_ = insight;
  evidence_ = evidence;
  if (!is_the_findings) adopt(attempt);
  report(comparison);
}

LineSearch::Insight LineSearch::insight_of(const recording::Comparison& comparison) {
  if (!comparison.difference) return comparison.picture_at ? Insight::State : Insight::None;
  return comparison.difference->lines.empty() ? Insight::Difference : Insight::FaultyLine;
}

// What is said is of the recorded input, so that becomes the counterexample.
void LineSearch::adopt(const Attempt& attempt) {
  Finding& finding = assessment_.finding;
  finding.input = attempt.input;
  finding.expected = examiner_.answer(attempt.input, kNoMistakes);
  finding.run = attempt.run;
  finding.run.output = trimmed(attempt.run.output);
  finding.parting_step.reset();
  assessment_.has_new_input = true;
}

void LineSearch::report(const recording::Comparison& comparison) {
  assessment_.comparison = {comparison.remark};
  if (!comparison.difference) return;
  const recording::Difference& difference = *comparison.difference;
  assessment_.finding.parting_step = difference.step;
  assessment_.has_difference = true;
  assessment_.lines = difference.lines;
  std::vector<Text> place{difference.headline};
  if (difference.lines.size() > 1) {
    place.emplace_back(msg::recorded::called_from,
                       Text::literal(std::to_string(difference.lines[1])));
  }
  assessment_.comparison = {Text::join(std::move(place), " "),
                            Text::join({difference.by_rules, difference.by_program}, " ")};
}

void LineSearch::plan_round() {
  round_ = {};
  const bool is_first = recordings_left_ == kMostRecordings;
  const bool goes_on = is_first || (recordings_left_ > 0 && seconds_left_ > 0 && seeks_a_line());
  if (goes_on && !to_record_.empty()) {
    round_ = {{to_record_.front().input}, kSecondsARecording, Build::Recorded};
  } else if (goes_on && seconds_a_run_ * kInputsARound < seconds_left_) {
    round_.seconds = std::max(seconds_left_, 1.0);
    for (; !untried_.empty() && round_.inputs.size() < kInputsARound; untried_.pop_front())
      round_.inputs.push_back(std::move(untried_.front()));
  }
  if (round_.inputs.empty() && !evidence_) assessment_.caveats.emplace_back(msg::recorded::failed);
}

}  // namespace nimbell::check
