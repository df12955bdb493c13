#include "shell/cli/check/drive.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <iostream>
#include <thread>

#include "core/games/list.hpp"
#include "core/messages/catalogue/checking.hpp"
#include "shell/cli/check/runner.hpp"
#include "shell/cli/check/scratch.hpp"

namespace nimbell::cli {
namespace {

void drive(check::CheckJob& job, Program& program, std::size_t runners, const Text& label) {
  const auto show = [&](const Text& doing) { show_progress(Text::join({label, doing}, "")); };
  const Scratch scratch;
  Runner runner(scratch.path(), runners);
  show(msg::building);
  program.build(scratch.path(), job);
  while (!job.round().inputs.empty()) {
    show(job.round().progress);
    const std::optional<Launch> launch = program.launch_for(scratch.path(), job);
    auto runs = launch ? runner.run(*launch, job.round().inputs) : std::vector<check::Run>();
    for (check::Run& run : runs) program.read_notes(run);
    job.take(std::move(runs));
  }
  show_progress({});
  if (runner.met_strays()) warn(std::array{Diagnostic{"strays", msg::strays}});
}

}  // namespace

void show_progress(const Text& text) {
  if (isatty(STDERR_FILENO) != 0) std::cerr << "\r\x1b[K" << say(text) << std::flush;
}

Result<std::unique_ptr<check::CheckJob>> run_check(Program& program, const Variant& variant,
                                                   const CheckSettings& settings, bool is_for_mark,
                                                   const Text& label) {
  if (!settings.no_sandbox) program.confine();
  check::HostConfig config = program.host_config();
  config.runners = std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
  config.fixed_seconds = settings.time_limit;
  auto job = std::make_unique<check::CheckJob>(
      problem_for(variant), config, check::TestPlan{settings.seed, settings.base, is_for_mark});
  drive(*job, program, config.runners, label);

  // The sandbox may have kept the tools from a file of theirs, which is not the program's fault.
  const check::Verdict verdict = job->facts().verdict;
  if (verdict == check::Verdict::CompileError || verdict == check::Verdict::Crash) {
    if (const auto tried = program.try_tools(); !tried) return std::unexpected(tried.error());
  }
  return job;
}

Exit die_of(int signal) {
  show_progress({});
  static_cast<void>(std::fflush(stdout));
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(std::raise(signal));
  return Exit::BadInput;
}

}  // namespace nimbell::cli
