// nimbell mark: a class's programs, a problem at a time.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <iostream>
#include <optional>
#include <ranges>
#include <system_error>
#include <utility>

#include "core/games/labels.hpp"
#include "core/marking/export.hpp"
#include "core/marking/feedback.hpp"
#include "core/marking/messages.hpp"
#include "core/messages/catalogue/checking.hpp"
#include "core/messages/catalogue/command.hpp"
#include "core/problem/source_languages.hpp"
#include "shell/cli/check/drive.hpp"
#include "shell/cli/check/sandbox.hpp"
#include "shell/cli/check/scratch.hpp"
#include "shell/cli/mark/gather.hpp"
#include "shell/cli/mark/table.hpp"

namespace nimbell::cli {
namespace {

using marking::Row;
using marking::Sheet;

// A path or a title may have a comma of its own.
Result<std::vector<ChosenProblem>> choose_problems(const std::string& names,
                                                   const ChosenRules& rules) {
  auto whole = choose_problem(names, rules);
  if (whole) return std::vector{std::move(*whole)};
  if (!names.contains(',')) return std::unexpected(whole.error());
  std::vector<ChosenProblem> problems;
  for (const auto part : std::views::split(names, ',')) {
    std::string name(check::trimmed({part.begin(), part.end()}));
    name.erase(0, name.find_first_not_of(' '));
    auto problem = choose_problem(name, rules);
    if (!problem) return std::unexpected(problem.error());
    const std::string id = problem->label().id;
    if (std::ranges::any_of(problems, [&](const auto& other) { return other.label().id == id; }))
      return failure("usage", Text(marking::say::same_problem, excerpt(id, 200)));
    problems.push_back(std::move(*problem));
  }
  return problems;
}

// Its ending tells its language.
std::string source_name(const Row& row) {
  const std::string name(marking::without_txt(row.file));
  const std::string ending(check::source_language(row.language).endings[0]);
  return check::source_file_named(name) ? name : name + ending;
}

// Whatever keeps one program from being checked is said in its row, and does not stop the rest.
// An error of the system's, such as a full temporary folder, is also returned.
Result<void> check_row(Sheet& sheet, std::size_t index, Checker& checker, const Text& progress) {
  const Row& row = sheet.rows()[index];
  try {
    auto program = Program::from_text(source_name(row), row.source);
    if (!program) {
      sheet.set_failure(index, program.error().cause);
      return {};
    }
    const auto checked = checker.check(*program, true, progress);
    if (!checked) {
      sheet.set_failure(index, checked.error().cause);
      return {};
    }
    const check::CheckJob& job = **checked;
    sheet.set_results(index, {job.result(Language::English), job.result(Language::Korean)});
  } catch (const std::system_error& error) {
    show_progress({});
    const Text why(msg::system_error, excerpt(error.what(), 300));
    sheet.set_failure(index, why);
    return failure("system", why);
  }
  return {};
}

// Each problem's tests are let go once its programs are done. It throws Interrupted.
Result<void> check_all(Sheet& sheet, std::vector<ChosenProblem> problems, const Mark& mark) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = Clock::now();
  double done = 0;
  Result<void> outcome;
  for (ChosenProblem& problem : problems) {
    const std::string id = problem.label().id;
    const bool has_jury = problem.jury != nullptr;
    Checker checker(std::move(problem), mark.settings);
    for (auto row = sheet.next_waiting(); row && sheet.rows()[*row].problem == id;
         row = sheet.next_waiting()) {
      throw_if_interrupted();
      const std::chrono::duration<double> spent = Clock::now() - start;
      const Text progress = sheet.progress(done == 0 ? 0 : spent.count() / done);
      ++done;
      if (auto checked = check_row(sheet, *row, checker, progress); !checked) {
        // A jury that was stopped halfway has only a part of its tests.
        if (has_jury) return checked;
        outcome = std::move(checked);
      }
      if (mark.json || mark.csv) continue;
      print_line(marking::feedback_on(sheet, sheet.rows()[*row], language()) + "\n");
      static_cast<void>(std::fflush(stdout));
    }
  }
  return outcome;
}

// On standard error, so that it is seen beside CSV too.
void say_how_tests_are_made(std::span<const ChosenProblem> problems, std::uint64_t seed) {
  std::cerr << say({marking::say::seed_is, Text::literal(std::to_string(seed))}) << '\n';
  for (const ChosenProblem& problem : problems) {
    if (problem.jury && !problem.jury->package().has_generator())
      std::cerr << say({marking::say::no_generator, excerpt(say(problem.title()), 200)}) << '\n';
  }
}

// A spreadsheet has no line for these.
void name_unclear_files(const Sheet& sheet) {
  for (const Row& row : sheet.rows()) {
    if (row.is_unplaced()) std::cerr << marking::feedback_on(sheet, row, language()) << '\n';
  }
}

Exit exit_for(Sheet::Outcome outcome) {
  if (outcome == Sheet::Outcome::NoVerdict) return Exit::NoVerdict;
  return outcome == Sheet::Outcome::AllPass ? Exit::Fine : Exit::Failure;
}

}  // namespace

Exit Mark::run() const {
  auto chosen = choose_problems(problems, rules);
  if (!chosen) return refuse(chosen.error(), json);
  if (json && csv) return refuse({"usage", msg::json_or_csv});
  if (const auto why = why_no_sandbox(); why && !settings.no_sandbox)
    return refuse({"no_sandbox", {msg::will_not_mark, *why, Text::literal(settings.base)}}, json);

  std::vector<marking::Label> labels;
  for (const ChosenProblem& problem : *chosen) labels.push_back(problem.label());
  auto rows = gather(paths, {labels, labels_of_games(), {}});
  if (!rows) return refuse(rows.error(), json);
  Sheet sheet(labels, settings.seed);
  sheet.add(std::move(*rows));
  if (sheet.outcome() == Sheet::Outcome::NoPrograms)
    return refuse({"no_programs", marking::say::no_programs}, json);
  say_how_tests_are_made(*chosen, settings.seed);

  const SignalGuard guard;
  std::optional<int> signal;
  Result<void> checked;
  try {
    checked = check_all(sheet, std::move(*chosen), *this);
  } catch (const Interrupted& interrupted) {
    show_progress({});
    signal = interrupted.signal;
  }

  if (json || csv) name_unclear_files(sheet);
  if (json) {
    marking::write_json(sheet, language(), print);
    print("\n");
  } else if (csv) {
    print(labels.size() == 1 ? files_as_csv(sheet, language()) : table_as_csv(sheet, language()));
  } else {
    print_table(sheet);
  }
  if (signal) return die_of(*signal);
  return checked ? exit_for(sheet.outcome()) : refuse(checked.error());
}

}  // namespace nimbell::cli
