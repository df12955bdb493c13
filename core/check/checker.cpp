#include "core/check/checker.hpp"

#include <algorithm>
#include <utility>

#include "core/text/catalogue/checking.hpp"

namespace nimbell::check {

Checker::Checker(const Game& game, CheckOptions options)
    : game_(game),
      options_(std::move(options)),
      examiner_(examiner_for(game)),
      suite_(examiner_->suite(options_.seed)),
      diagnosis_(*examiner_, options_.seed) {
  plan();
}

void Checker::take(std::span<const Run> runs) {
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const std::string& input = requests_[i];
    const Run run = with_slowness_excused(input, runs[i]);
    const Verdict verdict = verdict_on(run, examiner_->answer(input, 0));
    if (run.end == Run::End::Finished) {
      diagnosis_.observe(input, trimmed(run.output));
    } else if (phase_ == Phase::Diagnosing) {
      diagnosis_.observe_failure(input);
    }

    if (phase_ == Phase::Testing) {
      if (verdict == Verdict::Inconclusive) {
        skip(input, run);
        continue;
      }
      ++finding_.tests;
      finding_.slowest = std::max(finding_.slowest, run.seconds);
      if (verdict == Verdict::Pass) continue;
      finding_.verdict = verdict;
      phase_ = Phase::Shrinking;
      shrinker_ = std::make_unique<Shrinker>(game_.layout, *examiner_, input);
      keep(input, run);
      break;
    }
    // The diagnosis may also come upon a smaller failure than shrinking did.
    const bool same_failure = verdict == finding_.verdict && run.end == finding_.run.end;
    if (same_failure && (phase_ == Phase::Shrinking || input.size() < finding_.input.size())) {
      keep(input, run);
      if (phase_ == Phase::Diagnosing) continue;
      shrinker_->accept(input);
      break;
    }
  }
  plan();
}

Text Checker::progress() const {
  if (phase_ == Phase::Testing) return {msg::testing, tests_behind(), suite_.size()};
  if (phase_ == Phase::Shrinking) return {msg::shrinking, finding_.input.size()};
  return msg::diagnosing;
}

Run Checker::with_slowness_excused(const std::string& input, Run run) {
  if (options_.slow_host && run.end == Run::End::TimedOut &&
      examiner_->effort(input) > kSmallEffort)
    run.obstacle = Obstacle::Slowness;
  return run;
}

// Testing goes on, since a later test may still show a real fault.
void Checker::skip(const std::string& input, const Run& run) {
  ++finding_.skipped[run.obstacle];
  const std::uint64_t effort = examiner_->effort(input);
  // Tests of about this size would each wait out the limit too.
  if (run.obstacle == Obstacle::Slowness)
    hopeless_effort_ = std::min(hopeless_effort_.value_or(effort), effort / 2);
  // A pass can do without large tests, but not without small ones.
  if (effort <= kSmallEffort && finding_.verdict == Verdict::Pass) {
    finding_.verdict = Verdict::Inconclusive;
    keep(input, run);
  }
}

void Checker::keep(const std::string& input, Run run) {
  finding_.input = input;
  finding_.expected = examiner_->answer(input, 0);
  run.output = trimmed(run.output);
  finding_.run = std::move(run);
}

void Checker::plan_tests() {
  for (; next_test_ < suite_.size() && requests_.size() < options_.batch; ++next_test_) {
    const std::string& input = suite_[next_test_].input;
    if (hopeless_effort_ && examiner_->effort(input) >= *hopeless_effort_) {
      ++finding_.skipped[Obstacle::Slowness];
    } else {
      requests_.push_back(input);
    }
  }
}

void Checker::plan() {
  requests_.clear();
  if (phase_ == Phase::Testing) plan_tests();
  while (phase_ == Phase::Shrinking && may_shrink_ && requests_.size() < options_.batch) {
    std::optional<std::string> smaller = shrinker_->propose();
    if (!smaller) break;
    requests_.push_back(std::move(*smaller));
  }
  if (requests_.empty() && finding_.verdict == Verdict::WrongAnswer &&
      finding_.run.end == Run::End::Finished) {
    phase_ = Phase::Diagnosing;
    if (options_.slow_host)
      diagnosis_.limit_effort(std::max(kSmallEffort, 2 * examiner_->effort(finding_.input)));
    requests_ = diagnosis_.questions();
  }
  if (requests_.empty()) conclude();
}

void Checker::conclude() {
  phase_ = Phase::Done;
  if (finding_.verdict == Verdict::Pass) return;

  const MistakeSet set = diagnosis_.finding();
  const auto mistakes = examiner_->mistakes();
  finding_.mistake = name_of(set, mistakes);
  for (std::size_t i = 0; i < mistakes.size(); ++i) {
    if ((set >> i & 1) != 0) finding_.broken_rules.emplace_back(mistakes[i].rule);
  }
  if (set != 0) finding_.parting_step = examiner_->parting_step(finding_.input, set);
  const LinkOptions link{
      {.game = std::string(game_.id)}, finding_.parting_step, false, options_.base};
  finding_.link = make_link(finding_.input, link).value_or("");
}

}  // namespace nimbell::check
