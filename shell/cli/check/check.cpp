// nimbell check: the host that runs programs for core/check.
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <iostream>
#include <thread>

#include "core/check/checker.hpp"
#include "core/games.hpp"
#include "core/text/catalogue/checking.hpp"
#include "shell/cli/check/program.hpp"
#include "shell/cli/check/scratch.hpp"
#include "shell/cli/commands.hpp"

namespace nimbell::cli {
namespace {

using check::Checker;
using check::Finding;
using check::Run;
using Clock = std::chrono::steady_clock;

constexpr double kBuildSeconds = 60;
constexpr std::chrono::seconds kShrinkingTime{5};

// One line that is written over, and only where someone is watching.
void show_progress(const Text& text) {
  if (isatty(STDERR_FILENO) != 0) std::cerr << "\r\x1b[K" << say(text) << std::flush;
}

void drive(Checker& checker, Runner& runner, const Job& job) {
  Clock::time_point testing_ended;
  while (!checker.requests().empty()) {
    show_progress(checker.progress());
    const auto inputs = checker.requests();
    std::vector<Run> runs = runner.run(job, inputs);
    if (checker.phase() == Checker::Phase::Testing) {
      // Its neighbours may have slowed a run, so a program is only too slow if it is so alone.
      const auto late = std::ranges::find(runs, Run::End::TimedOut, &Run::end);
      for (auto i = static_cast<std::size_t>(late - runs.begin()); i < runs.size(); ++i) {
        if (runs[i].end == Run::End::TimedOut)
          runs[i] = runner.run(job, inputs.subspan(i, 1)).front();
        if (runs[i].end == Run::End::TimedOut) break;
      }
      testing_ended = Clock::now();
    }
    if (Clock::now() - testing_ended > kShrinkingTime) checker.stop_shrinking();
    checker.take(runs);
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

Result<Finding> check_program(const Game& game, const Check& asked) {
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

  Checker checker(game, {asked.seed, cores, asked.base});
  const auto [factor, extra] = program->allowance;
  const double seconds = asked.time_limit.value_or(checker.time_limit() * factor + extra);
  show_progress({});
  std::cerr << say({msg::limit_stated, check::in_seconds(seconds),
                    check::in_seconds(checker.time_limit())})
            << '\n';

  Runner runner(scratch.path(), cores);
  drive(checker, runner, {program->run, program->folder, seconds});
  show_progress({});
  if (runner.met_strays()) warn(std::array{Diagnostic{"strays", msg::strays}});
  return checker.finding();
}

}  // namespace

Exit Check::run() const {
  const auto found = find_game(game);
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
