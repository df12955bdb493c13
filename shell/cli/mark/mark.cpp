// nimbell mark: many programs, one after another.
#include <cstdio>
#include <optional>
#include <system_error>

#include "core/marking/export.hpp"
#include "core/marking/messages.hpp"
#include "core/marking/table.hpp"
#include "core/messages/catalogue/checking.hpp"
#include "core/messages/catalogue/command.hpp"
#include "shell/cli/check/drive.hpp"
#include "shell/cli/check/sandbox.hpp"
#include "shell/cli/check/scratch.hpp"
#include "shell/cli/mark/gather.hpp"
#include "shell/cli/mark/table.hpp"

namespace nimbell::cli {
namespace {

using marking::Row;
using marking::Sheet;

// Whatever keeps one program from being checked is said in its row, and does not stop the rest.
// An error of the system's, such as a full temporary folder, is also returned.
Result<void> check_row(Sheet& sheet, std::size_t index, Checker& checker) {
  const Row& row = sheet.rows()[index];
  try {
    auto program = Program::from_text(row.file, row.source);
    if (!program) {
      sheet.set_uncheckable(index, program.error().cause);
      return {};
    }
    const auto checked = checker.check(*program, true, sheet.progress());
    if (!checked) {
      sheet.set_uncheckable(index, checked.error().cause);
      return {};
    }
    const check::CheckJob& job = **checked;
    sheet.set_results(index, {job.result(Language::English), job.result(Language::Korean)});
  } catch (const std::system_error& error) {
    show_progress({});
    const Text why(msg::system_error, excerpt(error.what(), 300));
    sheet.set_uncheckable(index, why);
    return failure("system", why);
  }
  return {};
}

Exit exit_for(Sheet::Outcome outcome) {
  if (outcome == Sheet::Outcome::NoVerdict) return Exit::NoVerdict;
  return outcome == Sheet::Outcome::AllPass ? Exit::Fine : Exit::Failure;
}

}  // namespace

Exit Mark::run() const {
  const auto problem = choose_problem(game, rules);
  if (!problem) return refuse(problem.error(), json);
  if (json && csv) return refuse({"usage", msg::json_or_csv});
  if (const auto why = why_no_sandbox(); why && !settings.no_sandbox)
    return refuse({"no_sandbox", {msg::will_not_mark, *why, Text::literal(settings.base)}}, json);
  auto sheet = gather(paths);
  if (!sheet) return refuse(sheet.error(), json);
  if (sheet->outcome() == Sheet::Outcome::NoPrograms)
    return refuse({"no_programs", marking::say::no_programs}, json);

  const Text title = problem->title();
  const SignalGuard guard;
  std::optional<int> signal;
  std::optional<Diagnostic> system_error;
  try {
    Checker checker(*problem, settings);
    while (const auto row = sheet->next_waiting()) {
      throw_if_interrupted();
      if (const auto checked = check_row(*sheet, *row, checker); !checked)
        system_error = checked.error();
      // A jury that was stopped halfway has only a part of its tests.
      if (system_error && problem->jury) break;
      if (json || csv) continue;
      print_line(marking::feedback_on(sheet->rows()[*row], title, language()) + "\n");
      static_cast<void>(std::fflush(stdout));
    }
  } catch (const Interrupted& interrupted) {
    show_progress({});
    signal = interrupted.signal;
  }

  if (json) {
    print_line(marking::to_json(*sheet, title, language()).text());
  } else if (csv) {
    print(marking::to_csv(*sheet, title, language()));
  } else {
    print_table(*sheet);
  }
  if (signal) return die_of(*signal);
  return system_error ? refuse(*system_error) : exit_for(sheet->outcome());
}

}  // namespace nimbell::cli
