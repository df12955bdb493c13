#include "shell/cli/check/usage.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>
#include <string>
#include <vector>

#ifdef __linux__
#include <sys/syscall.h>
#endif

namespace nimbell::cli {
namespace {

// The fields of a stat file, counted from the state, which follows the program's name. See proc(5).
constexpr std::size_t kState = 0;
constexpr std::size_t kFlags = 6;
constexpr std::size_t kFirstTime = 11;  // user and system time, then its reaped children's
constexpr std::size_t kTimes = 4;
constexpr std::size_t kResidentPages = 21;

constexpr unsigned long kForkedWithoutExec = 0x40;

// Nothing for a task that has gone.
std::optional<std::vector<std::string>> stat_of(const std::filesystem::path& task) {
  std::string line;
  std::getline(std::ifstream(task / "stat"), line);
  std::istringstream words(line.substr(line.rfind(')') + 1));
  std::vector<std::string> fields(std::istream_iterator<std::string>(words), {});
  return fields.size() > kResidentPages ? std::optional(std::move(fields)) : std::nullopt;
}

std::size_t resident_bytes_in(const std::vector<std::string>& stat) {
  return std::stoull(stat[kResidentPages]) * sysconf(_SC_PAGESIZE);
}

}  // namespace

std::size_t own_resident_bytes() {
  const auto stat = stat_of("/proc/self");
  return stat ? resident_bytes_in(*stat) : 0;
}

std::optional<Usage> usage_of(pid_t process) {
  std::optional<Usage> usage;
  for (std::vector waiting{process}; !waiting.empty();) {
    const bool is_first = waiting.back() == process;
    const std::filesystem::path folder = "/proc/" + std::to_string(waiting.back());
    waiting.pop_back();
    const auto stat = stat_of(folder);
    if (!stat) continue;
    Usage sum = usage.value_or(Usage{});
    for (std::size_t field = kFirstTime; field < kFirstTime + kTimes; ++field)
      sum.cpu_seconds += std::stod((*stat)[field]) / static_cast<double>(sysconf(_SC_CLK_TCK));
    // Until it has become the program, its memory is the command's own.
    if (!is_first || (std::stoul((*stat)[kFlags]) & kForkedWithoutExec) == 0)
      sum.resident_bytes = std::max(sum.resident_bytes, resident_bytes_in(*stat));

    std::error_code gone;
    for (std::filesystem::directory_iterator task(folder / "task", gone), end; !gone && task != end;
         task.increment(gone)) {
      const auto thread = stat_of(task->path());
      sum.wants_cpu |= thread && ((*thread)[kState] == "R" || (*thread)[kState] == "D");
      std::ifstream children(task->path() / "children");
      waiting.insert(waiting.end(), std::istream_iterator<pid_t>(children), {});
    }
    usage = sum;
  }
  return usage;
}

std::size_t stack_bytes_of(pid_t process) {
  std::ifstream status("/proc/" + std::to_string(process) + "/status");
  for (std::string word; status >> word && word != "VmStk:";) {
  }
  std::size_t kilobytes = 0;
  status >> kilobytes;
  return kilobytes << 10;
}

std::optional<Ending> ending_of(pid_t process) {
  constexpr int kWithoutReaping = WEXITED | WNOHANG | WNOWAIT;
  siginfo_t exit{};
  std::optional<Usage> usage;
#ifdef __linux__
  // The system call has a fifth argument, which the C library's waitid() hides.
  rusage used{};
  syscall(SYS_waitid, P_PID, process, &exit, kWithoutReaping, &used);
  const auto seconds = [](timeval time) { return time.tv_sec + time.tv_usec / 1e6; };
  usage = {seconds(used.ru_utime) + seconds(used.ru_stime), static_cast<std::size_t>(used.ru_maxrss)
                                                                << 10};
#else
  waitid(P_PID, static_cast<id_t>(process), &exit, kWithoutReaping);
#endif
  if (exit.si_pid == 0) return std::nullopt;
  return Ending{exit.si_code != CLD_EXITED, exit.si_status, usage};
}

}  // namespace nimbell::cli
