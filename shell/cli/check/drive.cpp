#include "shell/cli/check/drive.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <iostream>
#include <thread>

#include "core/check/checked_program.hpp"
#include "core/messages/catalogue/checking.hpp"
#include "core/messages/catalogue/command.hpp"
#include "shell/cli/check/runner.hpp"
#include "shell/cli/check/scratch.hpp"

namespace nimbell::cli {
namespace {

std::size_t runner_count() {
  return std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
}

}  // namespace

void show_progress(const Text& text) {
  if (isatty(STDERR_FILENO) != 0) std::cerr << "\r\x1b[K" << say(text) << std::flush;
}

Checker::Checker(ChosenProblem problem, CheckSettings settings)
    : problem_(std::move(problem)), settings_(std::move(settings)) {}

void Checker::drive(check::CheckJob& job, Program* program, const Text& label) {
  const auto show = [&](const Text& doing) { show_progress(Text::join({label, doing}, "")); };
  const Scratch scratch;
  Runner runner(scratch.path(), runner_count());
  show(msg::building);
  if (program != nullptr) {
    program->use_precompiled_header();
    const check::HostConfig config = program->host_config();
    auto fixes =
        program->build(scratch.path(), check::first_checked_source(config.language, config.source));
    if (!fixes) job.take_failed_build(std::move(fixes.error()));
    for (const check::SourceFix& fix : fixes.value_or(std::vector<check::SourceFix>()))
      job.note(fix);
  }
  while (!job.round().inputs.empty()) {
    show(job.round().progress);
    if (job.round().build == check::Build::Jury) {
      if (!jury_host_) jury_host_.emplace(*problem_.jury, !settings_.no_sandbox, runner);
      jury_host_->answer(job, runner);
    } else {
      job.take(program->run(scratch.path(), job, runner));
    }
  }
  show_progress({});
  if (runner.met_strays()) warn(std::array{Diagnostic{"strays", msg::strays}});
}

void Checker::make_tests() {
  check::CheckJob job(problem_.jury, settings_.seed);
  drive(job, nullptr, {});
}

Result<std::unique_ptr<check::CheckJob>> Checker::check(Program& program, bool is_for_mark,
                                                        const Text& label) {
  if (!settings_.no_sandbox) program.confine();
  check::HostConfig config = program.host_config();
  config.runners = runner_count();
  config.fixed_seconds = settings_.time_limit;
  auto job = std::make_unique<check::CheckJob>(
      problem_.for_job(), config, check::TestPlan{settings_.seed, settings_.base, is_for_mark});
  drive(*job, &program, label);

  // The sandbox may have kept the tools from a file of theirs, which is not the program's fault.
  const check::Verdict verdict = job->facts().verdict;
  if (verdict == check::Verdict::CompileError || verdict == check::Verdict::Crash) {
    if (const auto tried = program.try_tools(); !tried) return std::unexpected(tried.error());
  }
  return job;
}

Result<void> require_sandbox_for(const ChosenProblem& problem, const CheckSettings& settings) {
  const bool has_programs = problem.jury && !problem.jury->package().programs.empty();
  const auto why = has_programs && !settings.no_sandbox ? why_no_sandbox() : std::nullopt;
  if (!why) return {};
  return failure("no_sandbox", Text(msg::will_not_run_problem, *why, Text::literal(settings.base)));
}

Result<void> make_tests(const ChosenProblem& problem, const CheckSettings& settings) {
  if (auto allowed = require_sandbox_for(problem, settings); !allowed) return allowed;
  try {
    Checker(problem, settings).make_tests();
  } catch (const Interrupted& interrupted) {
    die_of(interrupted.signal);
  }
  return {};
}

Exit die_of(int signal) {
  show_progress({});
  static_cast<void>(std::fflush(stdout));
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(std::raise(signal));
  return Exit::BadInput;
}

}  // namespace nimbell::cli
