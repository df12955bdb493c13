// nimbell check: the host that runs programs for core/check.
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <iostream>
#include <system_error>
#include <thread>

#include "core/check/examination.hpp"
#include "core/text/catalogue/checking.hpp"
#include "core/text/catalogue/command.hpp"
#include "shell/cli/check/program.hpp"
#include "shell/cli/check/report.hpp"
#include "shell/cli/check/runner.hpp"
#include "shell/cli/check/scratch.hpp"
#include "shell/cli/commands.hpp"

namespace nimbell::cli {
namespace {

using Clock = std::chrono::steady_clock;

// One line that is written over, and only where someone is watching.
void show_progress(const Text& text) {
  if (isatty(STDERR_FILENO) != 0) std::cerr << "\r\x1b[K" << say(text) << std::flush;
}

void drive(check::Job& job, Program& program, std::size_t lanes) {
  const Scratch scratch;
  Runner runner(scratch.path(), lanes);
  show_progress(msg::building);
  program.build(scratch.path(), job);
  while (!job.round().inputs.empty()) {
    show_progress(job.progress());
    const std::optional<Launch> launch = program.launch_for(scratch.path(), job);
    const Clock::time_point start = Clock::now();
    const auto runs = launch ? runner.run(*launch, job.round().inputs) : std::vector<check::Run>();
    job.take(runs, std::chrono::duration<double>(Clock::now() - start).count());
  }
  show_progress({});
  if (runner.met_strays()) warn(std::array{Diagnostic{"strays", msg::strays}});
}

Exit exit_for(check::Verdict verdict) {
  if (verdict == check::Verdict::Inconclusive) return Exit::NoVerdict;
  return verdict == check::Verdict::Pass ? Exit::Fine : Exit::Failure;
}

}  // namespace

Exit Check::run() const {
  const auto variant = rules.for_problem(game);
  if (!variant) return refuse(variant.error(), json);
  if (source.empty() == command.empty()) return refuse({"usage", msg::source_or_command}, json);
  auto program = command.empty() ? Program::from_source(source) : Program::from_command(command);
  if (!program) return refuse(program.error(), json);

  check::Terms terms = program->terms();
  terms.lanes = std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
  terms.fixed_seconds = time_limit;
  check::Examination examination(*variant, terms, {.seed = seed, .base = base});
  try {
    drive(examination, *program, terms.lanes);
    const check::WordedFinding words = examination.worded(language());
    if (!words.limits.empty()) std::cerr << words.limits.front() << '\n';
    json ? print_line(words.to_json().text()) : print_report(examination);
    return exit_for(words.verdict);
  } catch (const std::system_error& error) {
    show_progress({});
    return refuse({"system", Text(msg::system_error, excerpt(error.what(), 300))}, json);
  } catch (const Interrupted& interrupted) {
    // Everything is cleaned up by now, so the signal can have its usual effect.
    show_progress({});
    static_cast<void>(std::raise(interrupted.signal));
    return Exit::BadInput;
  }
}

}  // namespace nimbell::cli
