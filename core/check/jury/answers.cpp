#include "core/check/jury/answers.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include "core/messages/catalogue/packages.hpp"
#include "core/problem/package/tokens.hpp"
#include "core/problem/source_languages.hpp"

namespace nimbell::check {
namespace {

using enum Outcome::Kind;

std::vector<Case*> those_of(Answers::Cases cases, bool (*holds)(const Case&)) {
  std::vector<Case*> found;
  std::ranges::copy_if(cases, std::back_inserter(found), [&](Case* each) { return holds(*each); });
  return found;
}

std::string without_stray_spaces(std::string_view input) {
  std::string tidy;
  for (const auto line : std::views::split(trimmed(input), '\n'))
    (tidy += trimmed({line.begin(), line.end()})) += '\n';
  return tidy.empty() ? "\n" : tidy;
}

}  // namespace

Task Answers::try_programs(Channel& host, Cases samples) {
  for (const std::size_t validator : programs.with_role(JuryProgram::Role::Validator)) {
    const std::optional<Text> why = co_await programs.why_unbuilt(host, validator);
    if (why) notes.add(Trouble::Validator, *why);
    if (!why) validators_.push_back(validator);
    has_all_validators_ &= !why;
  }

  std::vector<Case*> disputed;
  why_no_solution = msg::package::no_solution;
  std::vector<Text> objections;
  for (const std::size_t solution : programs.with_role(JuryProgram::Role::Solution)) {
    std::optional<Text> objection = co_await objection_to(host, solution, samples, disputed);
    if (!objection) {
      solution_ = solution;
      break;
    }
    objections.push_back(std::move(*objection));
  }
  if (!objections.empty()) notes.add(Trouble::Solution, objections.front());
  if (solution_ || objections.empty()) co_return;
  why_no_solution = objections.back();
  // Either side may be the wrong one.
  for (Case* sample : disputed) {
    sample->answer.reset();
    sample->why_unanswered = why_no_solution;
  }
}

TaskOf<std::optional<Text>> Answers::objection_to(Channel& host, std::size_t solution,
                                                  Cases samples, std::vector<Case*>& disputed) {
  if (samples.empty()) co_return co_await programs.why_unbuilt(host, solution);
  const std::vector<Outcome> runs = co_await programs.solve(host, solution, samples);
  std::vector<Attempt> attempts;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    if (runs[i].kind != Accepted) co_return runs[i].words;
    attempts.push_back({samples[i], trimmed(runs[i].output)});
    note_time(*samples[i], runs[i].seconds);
  }
  const std::vector<Outcome> rulings = co_await judge(host, attempts);
  std::optional<Text> objection;
  for (std::size_t i = 0; i < rulings.size(); ++i) {
    if (rulings[i].kind == Failed) notes.add(Trouble::Checker, rulings[i].words);
    if (rulings[i].kind != Rejected) continue;
    disputed.push_back(samples[i]);
    if (!objection)
      objection = Text(msg::package::disagrees, programs.name_of(solution), samples[i]->origin);
  }
  co_return objection;
}

Task Answers::validate(Channel& host, Cases cases) {
  std::vector<Case*> waiting = those_of(cases, [](const Case& each) { return !each.is_validated; });
  for (Case* each : waiting) each->is_validated = true;
  for (const std::size_t validator : validators_) {
    const std::vector<Outcome> outcomes = co_await programs.validate(host, validator, waiting);
    for (std::size_t i = 0; i < waiting.size(); ++i) {
      if (outcomes[i].kind == Failed) waiting[i]->why_invalid = outcomes[i].words;
      if (outcomes[i].kind == Rejected)
        waiting[i]->why_invalid = {msg::package::invalid, programs.name_of(validator),
                                   waiting[i]->origin, outcomes[i].words};
    }
    std::erase_if(waiting, [](const Case* each) { return !each->why_invalid.empty(); });
  }
}

Task Answers::tidy(Channel& host, Case& typed) {
  if (!has_validator()) co_return;
  Case tidied = {without_stray_spaces(typed.input), typed.origin, typed.arguments};
  if (tidied.input == typed.input) co_return;
  const std::array both{&typed, &tidied};
  co_await validate(host, both);
  if (typed.why_invalid.empty() || !tidied.why_invalid.empty()) co_return;
  typed.input = std::move(tidied.input);
  typed.why_invalid = {};
}

Task Answers::solve(Channel& host, Cases cases) {
  const std::vector<Case*> waiting = those_of(cases, [](const Case& each) {
    return !each.answer && each.why_invalid.empty() && each.why_unanswered.empty();
  });
  if (!solution_) {
    for (Case* each : waiting) each->why_unanswered = why_no_solution;
    co_return;
  }
  const std::vector<Outcome> runs = co_await programs.solve(host, *solution_, waiting);
  for (std::size_t i = 0; i < waiting.size(); ++i) {
    if (runs[i].kind == Accepted) {
      waiting[i]->answer = trimmed(runs[i].output);
      note_time(*waiting[i], runs[i].seconds);
    } else {
      waiting[i]->why_unanswered = runs[i].words;
    }
  }
}

JuryPrograms::Outcomes Answers::judge(Channel& host, std::span<const Attempt> attempts) {
  std::vector<Outcome> rulings(attempts.size());
  const std::vector<std::size_t> checkers = programs.with_role(JuryProgram::Role::Checker);
  if (checkers.empty())
    std::ranges::transform(attempts, rulings.begin(),
                           [&](auto& each) { return compare_tokens(each); });
  for (const std::size_t checker : checkers) {
    std::vector<Outcome> outcomes = co_await programs.check(host, checker, attempts);
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
      if (outcomes[i].kind == Rejected)
        outcomes[i].words = {msg::package::checker_says, outcomes[i].words};
      if (rulings[i].kind == Accepted) rulings[i] = std::move(outcomes[i]);
    }
  }
  co_return rulings;
}

Outcome Answers::compare_tokens(const Attempt& attempt) const {
  const bool is_kattis = package_.form == Package::Form::Kattis && !package_.has_several_answers;
  const TokenRule rule =
      is_kattis ? TokenRule::of_kattis(attempt.test->arguments->checker).value() : TokenRule();
  const auto difference =
      difference_between(attempt.test->answer.value_or(""), attempt.output, rule);
  if (!difference) return {};
  if (package_.has_several_answers) return {.kind = Failed, .words = msg::package::no_checker};
  return {.kind = Rejected, .words = *difference};
}

Task Answers::confirm(Channel& host, Case& test) {
  if (!test.answer || std::exchange(test.is_answer_confirmed, true)) co_return;
  std::optional<Outcome> solved;
  if (test.is_answer_given) solved = co_await run_solution(host, test, false);
  const bool has_output = solved && solved->kind == Accepted;
  // The answer of a Kattis package may be only what its checker needs, and no whole output.
  if (test.is_answer_given && !has_output && package_.form == Package::Form::Kattis) co_return;

  const std::array attempt{Attempt{&test, trimmed(has_output ? solved->output : *test.answer)}};
  const std::vector<Outcome> rulings = co_await judge(host, attempt);
  if (rulings[0].kind == Failed) test.why_unanswered = rulings[0].words;
  if (rulings[0].kind != Rejected) co_return;
  if (has_output) {
    test.why_unanswered = {msg::package::disagrees, solutions_name(), test.origin};
  } else {
    const Text checker = programs.name_of(programs.with_role(JuryProgram::Role::Checker).at(0));
    test.why_unanswered = {msg::package::rejects_answer, checker, test.origin};
  }
}

TaskOf<std::optional<Outcome>> Answers::run_solution(Channel& host, Case& test,
                                                     bool keeps_to_limit) {
  if (!solution_) co_return std::nullopt;
  const std::array alone{&test};
  std::vector<Outcome> runs = co_await programs.solve(host, *solution_, alone, keeps_to_limit);
  if (runs[0].kind == Accepted) note_time(test, runs[0].seconds);
  co_return std::move(runs[0]);
}

// A busy machine only ever adds to a time.
void Answers::note_time(Case& test, double seconds) {
  test.solution_seconds = std::min(test.solution_seconds.value_or(seconds), seconds);
  quickest_solution_ = std::min(quickest_solution_.value_or(seconds), seconds);
}

double Answers::seconds_in_c(const Case& test) const {
  constexpr double kNoise = 0.02;
  const double work = test.solution_seconds.value_or(0) - quickest_solution_.value_or(0);
  if (!solution_ || work < kNoise) return 0;
  return work / source_language(package_.programs[*solution_].language).slowness;
}

}  // namespace nimbell::check
