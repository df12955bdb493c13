// nimbell check: one program.
#include <array>
#include <iostream>
#include <system_error>

#include "core/link/link.hpp"
#include "core/messages/catalogue/checking.hpp"
#include "core/messages/catalogue/command.hpp"
#include "shell/cli/check/drive.hpp"
#include "shell/cli/check/program_link.hpp"
#include "shell/cli/check/report.hpp"
#include "shell/cli/check/sandbox.hpp"
#include "shell/cli/check/scratch.hpp"

namespace nimbell::cli {
namespace {

Exit exit_for(check::Verdict verdict) {
  if (verdict == check::Verdict::Inconclusive) return Exit::NoVerdict;
  return verdict == check::Verdict::Pass ? Exit::Fine : Exit::Failure;
}

}  // namespace

Exit Check::run() const {
  const auto problem = choose_problem(game, rules);
  if (!problem) return refuse(problem.error(), json);
  if (const auto allowed = require_sandbox_for(*problem, settings); !allowed)
    return refuse(allowed.error(), json);
  if (source.empty() == command.empty()) return refuse({"usage", msg::source_or_command}, json);
  auto program = command.empty() ? Program::from_source(source) : Program::from_command(command);
  if (!program) return refuse(program.error(), json);

  CheckSettings possible = settings;
  if (const auto why = why_no_sandbox(); why && command.empty() && !settings.no_sandbox) {
    warn(std::array{Diagnostic{"no_sandbox", {msg::checks_unconfined, *why}}});
    possible.no_sandbox = true;
  }

  try {
    const auto checked = Checker(*problem, possible).check(*program);
    if (!checked) return refuse(checked.error(), json);
    const check::CheckJob& job = **checked;
    const check::CheckResult words = job.result(language());
    if (!words.limits.empty()) std::cerr << words.limits.front() << '\n';
    const auto fragment =
        fragment_for(*problem, rules.variant(), program->host_config(), job.facts());
    const std::string link = fragment ? url_of(settings.base, *fragment) : "";
    if (json)
      print_line(words.to_json().add("program_link", fragment ? Json(link) : Json()).text());
    if (!json) print_report(job.facts(), words, link);
    return exit_for(words.verdict);
  } catch (const std::system_error& error) {
    show_progress({});
    return refuse({"system", Text(msg::system_error, excerpt(error.what(), 300))}, json);
  } catch (const Interrupted& interrupted) {
    return die_of(interrupted.signal);
  }
}

}  // namespace nimbell::cli
