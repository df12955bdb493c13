// nimbell check: the host that runs programs for core/check.
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <iostream>
#include <thread>
#include <utility>

#include "core/check/examination.hpp"
#include "core/problems/list.hpp"
#include "core/text/catalogue/checking.hpp"
#include "shell/cli/check/program.hpp"
#include "shell/cli/check/scratch.hpp"
#include "shell/cli/commands.hpp"

namespace nimbell::cli {
namespace {

using check::Finding;
using check::Run;
using Clock = std::chrono::steady_clock;

constexpr double kBuildSeconds = 60;

// One line that is written over, and only where someone is watching.
void show_progress(const Text& text) {
  if (isatty(STDERR_FILENO) != 0) std::cerr << "\r\x1b[K" << say(text) << std::flush;
}

void drive(check::Job& job, Runner& runner, const Program& program) {
  const Launch launch{program.run, program.folder, job.seconds_allowed()};
  for (Clock::time_point last = Clock::now(); !job.round().inputs.empty();) {
    show_progress(job.progress());
    const std::vector<Run> runs = runner.run(launch, job.round().inputs);
    const Clock::time_point now = Clock::now();
    job.take(runs, std::chrono::duration<double>(now - std::exchange(last, now)).count());
  }
}

void print_section(const Message& title, std::string_view body) {
  print_line("\n" + say(title));
  print_line(body.empty() ? say(msg::nothing) : check::printable(body));
}

void print_finding(const Finding& finding) {
  print_line(say(finding.headline()));
  if (finding.verdict == check::Verdict::CompileError) print(finding.run.log);
  if (finding.input.empty()) return;

  print_section(msg::section_input, finding.input);
  if (check::printable(finding.input) + '\n' != finding.input) print_line(say(msg::input_cut));
  print_section(msg::section_expected, finding.expected);
  print_section(msg::section_actual, finding.run.output);
  if (!finding.run.log.empty()) print_section(msg::section_log, finding.run.log);
  print_line("");
  for (const Text& line : finding.diagnosis()) print_line(say(line));
  constexpr std::size_t kLongestLinkShown = 2000;
  print_line(finding.link.size() <= kLongestLinkShown ? finding.link : say(msg::link_in_json));
}

Result<Finding> check_program(const Problem& problem, const Check& asked) {
  const Scratch scratch;
  const auto program = asked.command.empty() ? program_from_source(asked.source, scratch.path())
                                             : program_from_command(asked.command);
  if (!program) return std::unexpected(program.error());
  const std::size_t cores = std::clamp(std::thread::hardware_concurrency(), 1U, 8U);

  if (program->build) {
    show_progress(msg::building);
    Run built =
        Runner(scratch.path(), 1)
            .run({*program->build, program->folder, kBuildSeconds}, std::array<std::string, 1>{})
            .front();
    // The first line of a failed run's log is its exit status, which is not the compiler's word.
    built.log = built.output + built.log.substr(built.log.find('\n') + 1);
    if (built.end != Run::End::Finished) return check::failed_build(built);
  }

  const check::Allowance allowance =
      asked.time_limit ? check::Allowance{0, *asked.time_limit} : program->allowance;
  check::Examination examination(problem, {.lanes = cores, .allowance = allowance},
                                 {.seed = asked.seed, .base = asked.base});
  show_progress({});
  std::cerr << say(examination.limit_stated()) << '\n';

  Runner runner(scratch.path(), cores);
  drive(examination, runner, *program);
  show_progress({});
  if (runner.met_strays()) warn(std::array{Diagnostic{"strays", msg::strays}});
  return examination.finding();
}

}  // namespace

Exit Check::run() const {
  const auto found = find_problem(game, kProblems);
  if (!found) return refuse(found.error(), json);
  if (source.empty() == command.empty()) return refuse({"usage", msg::source_or_command}, json);
  try {
    const auto finding = check_program(**found, *this);
    show_progress({});
    if (!finding) return refuse(finding.error(), json);
    json ? print_line(finding->to_json(language()).text()) : print_finding(*finding);
    return finding->verdict == check::Verdict::Pass ? Exit::Fine : Exit::Failure;
  } catch (const Interrupted& interrupted) {
    // Everything is cleaned up by now, so the signal can have its usual effect.
    show_progress({});
    static_cast<void>(std::raise(interrupted.signal));
    return Exit::BadInput;
  }
}

}  // namespace nimbell::cli
