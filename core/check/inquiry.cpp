#include "core/check/inquiry.hpp"

#include <algorithm>
#include <utility>

#include "core/check/numbers.hpp"
#include "core/messages/catalogue/verdicts.hpp"

namespace nimbell::check {
namespace {

constexpr std::size_t kRepeats = 8;
constexpr double kMostSecondsToRepeat = 1.5;

}  // namespace

void Inquiry::observe(const std::string& input, const std::string& output) {
  diagnosis_.observe(input, output);
  outputs_.observe(input, output);
}

void Inquiry::begin(const Finding& finding, bool only_small) {
  stage_ = Stage::Repeating;
  counterexample_ = finding.input;
  if (only_small)
    diagnosis_.limit_effort(std::max(kSmallEffort, 2 * examiner_.effort(counterexample_)));
}

std::vector<std::string> Inquiry::questions(const Pace& pace, double seconds) {
  if (outputs_.contradiction()) stage_ = Stage::Over;
  const auto seconds_for = [&](const std::string& input) {
    return pace.forecast(examiner_.effort(input)).value_or(0);
  };
  const auto are_affordable = [&](const std::vector<std::string>& inputs) {
    double sum = 0;
    for (const std::string& input : inputs) sum += seconds_for(input);
    cut_short_ = cut_short_ || sum > seconds;
    return !inputs.empty() && sum <= seconds;
  };

  if (stage_ == Stage::Repeating) {
    stage_ = Stage::Naming;
    std::vector repeats(kRepeats, counterexample_);
    if (seconds_for(counterexample_) <= kMostSecondsToRepeat) return repeats;
  }
  if (stage_ == Stage::Naming) {
    if (auto inputs = diagnosis_.questions(); are_affordable(inputs)) return inputs;
    stage_ = diagnosis_.finding() == kNoMistakes ? Stage::Surveying : Stage::Over;
  }
  if (std::exchange(stage_, Stage::Over) == Stage::Surveying) {
    if (auto inputs = outputs_.survey(examiner_, seed_); are_affordable(inputs)) return inputs;
  }
  return {};
}

void Inquiry::conclude(Assessment& assessment) const {
  if (counterexample_.empty()) return;
  const Problem& problem = examiner_.problem();
  Finding& finding = assessment.finding;
  std::vector<Text>& remarks = assessment.remarks;
  remarks = remarks_on_output(finding.run.output, finding.expected, problem.answers);

  if (const auto& printed = outputs_.contradiction()) {
    remarks.emplace_back(msg::contradicts_itself, excerpt(printed->first),
                         excerpt(printed->second));
  } else if (const MistakeSet found = diagnosis_.finding(); found != kNoMistakes) {
    finding.mistake = name_of(found, problem.mistakes);
    for (std::size_t row = 0; row < problem.mistakes.size(); ++row) {
      if (has_row(found, row)) finding.broken_rules.emplace_back(problem.mistakes[row].rule);
    }
    finding.parting_step = examiner_.parting_step(finding.input, found);
  } else if (remarks.empty()) {
    assessment.guesses = guesses();
  }
}

std::vector<Text> Inquiry::guesses() const {
  const Problem& problem = examiner_.problem();
  std::vector<Text> lines;
  if (needs_64_bits(counterexample_)) return {msg::fails_beyond_32_bits};
  if (cut_short_) lines.emplace_back(msg::too_slow_to_compare);
  if (const auto row = outputs_.nearest_mistake(examiner_, !cut_short_)) {
    lines.emplace_back(msg::nearest_mistake, problem.mistake_title(*row));
    lines.emplace_back(msg::mistake_would_be, problem.mistakes[*row].rule);
  }
  return lines;
}

}  // namespace nimbell::check
