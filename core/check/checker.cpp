#include "core/check/checker.hpp"

#include <algorithm>
#include <utility>

namespace nimbell::check {
namespace {

// A judge ignores white space at the end.
std::string trimmed(const std::string& output) {
  return output.substr(0, output.find_last_not_of(" \t\r\n") + 1);
}

}  // namespace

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
    const Run& run = runs[i];
    const Verdict verdict = judge(input, run);
    if (run.end == Run::End::Finished) {
      diagnosis_.observe(input, trimmed(run.output));
    } else if (phase_ == Phase::Diagnosing) {
      diagnosis_.observe_failure(input);
    }

    if (phase_ == Phase::Testing) {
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

Verdict Checker::judge(const std::string& input, const Run& run) {
  if (run.end == Run::End::Crashed) return Verdict::Crash;
  if (run.end == Run::End::TimedOut) return Verdict::TimeLimit;
  const bool right =
      run.end == Run::End::Finished && trimmed(run.output) == examiner_->answer(input, 0);
  return right ? Verdict::Pass : Verdict::WrongAnswer;
}

void Checker::keep(const std::string& input, Run run) {
  finding_.input = input;
  finding_.expected = examiner_->answer(input, 0);
  run.output = trimmed(run.output);
  finding_.run = std::move(run);
}

void Checker::plan() {
  requests_.clear();
  if (phase_ == Phase::Testing) {
    const std::size_t end = std::min(finding_.tests + options_.batch, suite_.size());
    for (std::size_t i = finding_.tests; i < end; ++i) requests_.push_back(suite_[i].input);
  }
  while (phase_ == Phase::Shrinking && may_shrink_ && requests_.size() < options_.batch) {
    std::optional<std::string> smaller = shrinker_->propose();
    if (!smaller) break;
    requests_.push_back(std::move(*smaller));
  }
  if (requests_.empty() && finding_.verdict == Verdict::WrongAnswer &&
      finding_.run.end == Run::End::Finished) {
    phase_ = Phase::Diagnosing;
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
