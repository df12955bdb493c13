#include "shell/cli/check/runner.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstring>
#include <fstream>
#include <memory>
#include <optional>
#include <reproc++/reproc.hpp>
#include <thread>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "shell/cli/check/scratch.hpp"

namespace nimbell::cli {
namespace {

namespace fs = std::filesystem;
using check::Run;
using Clock = std::chrono::steady_clock;

constexpr rlim_t kStackBytes = rlim_t{512} << 20;

// Output is measured as it grows. This only stops a flood from filling the disk in between.
constexpr rlim_t kLargestFile = rlim_t{256} << 20;

template <class Resource>
void set_limit(Resource resource, rlim_t wanted) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(wanted, limit.rlim_max);
  setrlimit(resource, &limit);
}

// In the forked child. A session of its own lets one signal stop all that the program starts.
[[noreturn]] void become(Command command) {
  setsid();
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  static_cast<void>(std::signal(SIGPIPE, SIG_DFL));
  set_limit(RLIMIT_STACK, kStackBytes);
  set_limit(RLIMIT_FSIZE, kLargestFile);
  set_limit(RLIMIT_CORE, 0);
  std::vector<char*> words;
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  execv(words[0], words.data());
  std::perror(words[0]);
  _exit(127);
}

std::string head_of(const fs::path& path) {
  std::string bytes(std::min<std::size_t>(fs::file_size(path), Runner::kMostOutputBytes), '\0');
  std::ifstream(path, std::ios::binary)
      .read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  return bytes;
}

class Process {
 public:
  // Its three streams are the files `files`.in, .out and .err.
  Process(const Launch& launch, const std::string& input, const std::string& files)
      : out_(files + ".out"), err_(files + ".err"), limit_(launch.seconds) {
    const std::string in = files + ".in";
    write_file(in, input);
    for (const std::string& path : {out_, err_}) write_file(path, "");

    reproc::options options;
    options.working_directory = launch.folder.c_str();
    options.redirect.in.path = in.c_str();
    options.redirect.out.path = out_.c_str();
    options.redirect.err.path = err_.c_str();
    const auto [in_child, error] = process_.fork(options);
    if (in_child) become(launch.command);
    if (error) throw std::system_error(error, launch.command[0]);
    pid_ = process_.pid().first;
  }

  ~Process() {
    kill(-pid_, SIGKILL);
    static_cast<void>(process_.kill());  // in case it has yet to start its group
    process_.wait(reproc::infinite);
  }

  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  // Nothing while the program is still running within its limits.
  std::optional<Run> poll() const {
    // It is left unreaped, so that its group's number cannot be reused before the destructor.
    siginfo_t exit{};
    waitid(P_PID, static_cast<id_t>(pid_), &exit, WEXITED | WNOHANG | WNOWAIT);
    Run run{.seconds = std::chrono::duration<double>(Clock::now() - start_).count()};
    const bool killed = exit.si_pid != 0 && exit.si_code != CLD_EXITED;
    if (fs::file_size(out_) > Runner::kMostOutputBytes || (killed && exit.si_status == SIGXFSZ)) {
      run.end = Run::End::Flooded;
    } else if (exit.si_pid != 0) {
      run.end = killed || exit.si_status != 0 ? Run::End::Crashed : Run::End::Finished;
    } else if (run.seconds > limit_) {
      run.end = Run::End::TimedOut;
    } else {
      return std::nullopt;
    }

    run.output = head_of(out_);
    if (run.end == Run::End::Crashed) {
      run.log =
          (killed ? strsignal(exit.si_status) : "exit " + std::to_string(exit.si_status)) + "\n";
    }
    run.log += head_of(err_);
    return run;
  }

 private:
  reproc::process process_;
  std::string out_;
  std::string err_;
  double limit_;
  Clock::time_point start_ = Clock::now();
  pid_t pid_ = 0;
};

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

}  // namespace

Runner::Runner(fs::path scratch, std::size_t at_once)
    : scratch_(std::move(scratch)), at_once_(at_once) {
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

std::vector<Run> Runner::run(const Launch& launch, std::span<const std::string> inputs) {
  std::vector<Run> runs(inputs.size());
  // Declared before the processes, so that it runs after they have gone.
  const std::unique_ptr<Runner, void (*)(Runner*)> sweep(
      this, [](Runner* self) { self->met_strays_ |= end_strays(); });
  std::vector<std::pair<std::unique_ptr<Process>, std::size_t>> slots(at_once_);

  for (std::size_t started = 0, ended = 0; ended < inputs.size();
       std::this_thread::sleep_for(std::chrono::microseconds(300))) {
    throw_if_interrupted();
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
      auto& [process, index] = slots[slot];
      if (std::optional<Run> run = process ? process->poll() : std::nullopt) {
        runs[index] = std::move(*run);
        process.reset();
        ++ended;
      }
      if (!process && started < inputs.size()) {
        index = started++;
        process = std::make_unique<Process>(launch, inputs[index],
                                            scratch_ / ("run-" + std::to_string(slot)));
      }
    }
  }
  return runs;
}

}  // namespace nimbell::cli
