#include "core/check/examination.hpp"

#include <algorithm>
#include <utility>

#include "core/link/codec.hpp"
#include "core/text/catalogue/checking.hpp"

namespace nimbell::check {

Examination::Examination(const Problem& problem, Terms terms, ExaminationPlan plan)
    : Job(problem, terms),
      plan_(std::move(plan)),
      examiner_(examiner_of(problem)),
      shrinking_left_(plan_.shrinking_seconds),
      diagnosis_(*examiner_, plan_.seed) {
  for (Test& test : examiner_->suite(plan_.seed)) waiting_.push_back(std::move(test.input));
  suite_size_ = waiting_.size();
  plan_round();
}

Text Examination::progress() const {
  if (phase_ == Phase::Testing) return {msg::testing, tests_behind(), suite_size_};
  if (phase_ == Phase::Shrinking) return {msg::shrinking, finding_.input.size()};
  return msg::diagnosing;
}

std::optional<double> Examination::share_done() const {
  if (phase_ != Phase::Testing) return std::nullopt;
  return static_cast<double>(tests_behind()) / static_cast<double>(suite_size_);
}

std::size_t Examination::tests_behind() const {
  return suite_size_ - waiting_.size() - (phase_ == Phase::Testing ? round_.inputs.size() : 0);
}

void Examination::judge(std::span<const Run> runs, double seconds) {
  if (phase_ == Phase::Testing) {
    take_tests(runs);
  } else if (phase_ == Phase::Shrinking) {
    shrinking_left_ -= seconds;
    take_smaller(runs);
  } else {
    take_answers(runs);
  }
  // The next round is taken to last as long as the slowest run of this one.
  const auto outlasts_budget = [&](const Run& run) { return run.seconds >= shrinking_left_; };
  if (phase_ == Phase::Shrinking && std::ranges::any_of(runs, outlasts_budget)) stop_shrinking();
  plan_round();
}

Examination::Judged Examination::judged(const std::string& input, const Run& run) {
  std::unique_ptr<Case> parsed = examiner_->parse(input);
  const std::string_view expected = parsed->answer(kNoMistakes);
  // The effort can cost as much as the answer, and matters only for a run that is late.
  Run seen = excused(run, run.end == Run::End::TimedOut && parsed->effort() > kSmallEffort);
  const Verdict verdict = verdict_on(seen, expected);
  if (seen.end == Run::End::Finished) diagnosis_.observe(input, trimmed(seen.output));
  return {input, std::move(parsed), expected, std::move(seen), verdict};
}

void Examination::take_tests(std::span<const Run> runs) {
  // A slow host has time to spare wherever running out of it counts.
  const bool may_retry = !std::exchange(alone_, false) && plan_.retries_alone && !terms().slow;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    if (may_retry && runs[i].end == Run::End::TimedOut) {
      const auto again = std::span(round_.inputs).subspan(i);
      waiting_.insert(waiting_.begin(), again.begin(), again.end());
      alone_ = true;
      return;
    }
    const Judged test = judged(round_.inputs[i], runs[i]);
    if (test.verdict == Verdict::Inconclusive) {
      skip(test);
      continue;
    }
    ++finding_.tests;
    finding_.slowest = std::max(finding_.slowest, test.run.seconds);
    if (test.verdict == Verdict::Pass) continue;
    keep(test);
    phase_ = Phase::Shrinking;
    shrinker_ = std::make_unique<Shrinker>(problem().layout, *examiner_, test.input);
    return;
  }
}

void Examination::take_smaller(std::span<const Run> runs) {
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const Judged smaller = judged(round_.inputs[i], runs[i]);
    if (!fails_alike(smaller)) continue;
    keep(smaller);
    shrinker_->accept(smaller.input);
    return;
  }
}

void Examination::take_answers(std::span<const Run> runs) {
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const Judged answer = judged(round_.inputs[i], runs[i]);
    if (answer.run.end != Run::End::Finished) diagnosis_.observe_failure(answer.input);
    // The diagnosis may come upon a smaller failure than shrinking did.
    if (fails_alike(answer) && answer.input.size() < finding_.input.size()) keep(answer);
  }
}

bool Examination::fails_alike(const Judged& result) const {
  return result.verdict == finding_.verdict && result.run.end == finding_.run.end;
}

// Testing goes on, since a later test may still show a real fault.
void Examination::skip(const Judged& test) {
  ++finding_.skipped[test.run.obstacle];
  const std::uint64_t effort = test.parsed->effort();
  // Tests of about this size would each wait out the limit too.
  if (test.run.obstacle == Obstacle::Slowness)
    hopeless_effort_ = std::min(hopeless_effort_.value_or(effort), effort / 2);
  // A pass can do without large tests, but not without small ones.
  if (effort <= kSmallEffort && finding_.verdict == Verdict::Pass) keep(test);
}

void Examination::keep(const Judged& failure) {
  finding_.verdict = failure.verdict;
  finding_.input = failure.input;
  finding_.expected = failure.expected;
  finding_.run = failure.run;
  finding_.run.output = trimmed(failure.run.output);
}

void Examination::plan_round() {
  round_.inputs.clear();
  if (phase_ == Phase::Testing) plan_tests();
  if (phase_ == Phase::Shrinking) plan_smaller();
  const bool answered_wrongly =
      finding_.verdict == Verdict::WrongAnswer && finding_.run.end == Run::End::Finished;
  if (round_.inputs.empty() && answered_wrongly) plan_questions();
  if (round_.inputs.empty()) conclude();
}

void Examination::plan_tests() {
  const std::size_t lanes = alone_ ? 1 : terms().lanes;
  for (; !waiting_.empty() && round_.inputs.size() < lanes; waiting_.pop_front()) {
    if (hopeless_effort_ && examiner_->effort(waiting_.front()) >= *hopeless_effort_) {
      ++finding_.skipped[Obstacle::Slowness];
    } else {
      round_.inputs.push_back(std::move(waiting_.front()));
    }
  }
}

void Examination::plan_smaller() {
  while (shrinking_left_ > 0 && round_.inputs.size() < terms().lanes) {
    std::optional<std::string> smaller = shrinker_->propose();
    if (!smaller) return;
    round_.inputs.push_back(std::move(*smaller));
  }
}

void Examination::plan_questions() {
  if (std::exchange(phase_, Phase::Diagnosing) != Phase::Diagnosing && terms().slow)
    diagnosis_.limit_effort(std::max(kSmallEffort, 2 * examiner_->effort(finding_.input)));
  round_.inputs = diagnosis_.questions();
}

void Examination::conclude() {
  phase_ = Phase::Done;
  const MistakeSet found = diagnosis_.finding();
  finding_.mistake = name_of(found, problem().mistakes);
  for (std::size_t row = 0; row < problem().mistakes.size(); ++row) {
    if (has_row(found, row)) finding_.broken_rules.emplace_back(problem().mistakes[row].rule);
  }
  if (found != kNoMistakes) finding_.parting_step = examiner_->parting_step(finding_.input, found);
  if (finding_.verdict != Verdict::Pass) finding_.link = link_to_failure();
  finish();
}

std::string Examination::link_to_failure() const {
  const auto parsed = problem().engine.read(problem(), *Source::decode(finding_.input), {}, false);
  const auto fragment = encode_link(*parsed.value().input, {.step = finding_.parting_step}, false);
  return fragment ? url_of(plan_.base, *fragment) : "";
}

}  // namespace nimbell::check
