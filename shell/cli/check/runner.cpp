#include "shell/cli/check/runner.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <fstream>
#include <memory>
#include <optional>
#include <thread>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "shell/cli/check/scratch.hpp"

namespace nimbell::cli {
namespace {

using check::Run;

// Ends the orphans that Linux has handed to this process, even those that left their group.
// No run may be under way. Returns whether there were any.
bool end_strays() {
  for (bool any = false;; any = true) {
    std::ifstream children("/proc/self/task/" + std::to_string(getpid()) + "/children");
    pid_t stray = 0;
    if (!(children >> stray)) return any;
    kill(stray, SIGKILL);
    waitpid(stray, nullptr, 0);
  }
}

// For each run reproc 14.2.5 closes every descriptor that there could be, and a container may allow
// a billion.
void limit_open_files() {
  constexpr rlim_t kUsualLimit = 1024;
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = std::min(limit.rlim_cur, kUsualLimit);
  setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace

Runner::Runner(std::filesystem::path scratch, std::size_t at_once)
    : scratch_(std::move(scratch)), at_once_(at_once) {
  limit_open_files();
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

std::vector<Run> Runner::run(std::span<const Order> orders, bool stops_at_failure) {
  std::vector<Run> runs(orders.size());
  // Declared before the processes, so that it runs after they have gone.
  const std::unique_ptr<Runner, void (*)(Runner*)> sweep(
      this, [](Runner* self) { self->met_strays_ |= end_strays(); });
  std::vector<std::pair<std::unique_ptr<Process>, std::size_t>> slots(at_once_);

  for (std::size_t started = 0, ended = 0; ended < runs.size();
       std::this_thread::sleep_for(std::chrono::microseconds(300))) {
    throw_if_interrupted();
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
      auto& [process, index] = slots[slot];
      if (std::optional<Run> run = process ? process->poll() : std::nullopt) {
        if (stops_at_failure && run->end != Run::End::Finished) runs.resize(started);
        runs[index] = std::move(*run);
        process.reset();
        ++ended;
      }
      if (!process && started < runs.size()) {
        index = started++;
        const std::filesystem::path place = scratch_ / ("run-" + std::to_string(slot));
        std::filesystem::create_directory(place);
        process = std::make_unique<Process>(orders[index], place);
      }
    }
  }
  return runs;
}

std::vector<Run> Runner::run(const Launch& launch, const check::Round& round) {
  std::vector<Order> orders;
  orders.reserve(round.inputs.size());
  for (std::size_t i = 0; i < round.inputs.size(); ++i)
    orders.push_back(
        {launch, round.inputs[i], round.invocations.empty() ? nullptr : &round.invocations[i]});
  return run(orders, round.stops_at_failure);
}

Run Runner::run_once(const Launch& launch) {
  return run(std::array{Order{launch}}).front();
}

}  // namespace nimbell::cli
