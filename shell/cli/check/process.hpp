// One run of a program as a judge would have it: input from a file, a large stack, and limits on
// time, memory and output.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <reproc++/reproc.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "core/check/host.hpp"
#include "shell/cli/check/sandbox.hpp"
#include "shell/cli/check/usage.hpp"

namespace nimbell::cli {

using Command = std::vector<std::string>;

struct Launch {
  Command command;  // its first word is a path

  // Without one it runs in an empty folder, and a file that it leaves there counts as opened.
  std::optional<std::filesystem::path> folder{};
  std::map<std::string, std::string> environment{};  // beside the user's, unless it is confined

  // With these it is confined, and may read them, its input and its folder.
  std::optional<Paths> readable{};

  check::RunLimits limits{};  // no megabytes stand for any memory

  // A signal that makes it log where it is, which it is sent before it is stopped. 0 for none.
  int question = 0;

  // Words in a crash's log that mean the judge has something which this machine lacks.
  std::string_view missing_feature{};
};

// One run that is to be made. What it refers to must outlast it.
struct Order {
  const Launch& launch;
  std::string_view input{};
  const check::Invocation* invocation = nullptr;  // for a problem's own program
};

class Process {
 public:
  // `place` is an empty folder of its own.
  Process(const Order& order, const std::filesystem::path& place);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  // Nothing while the program is still running. Throws if a full disk may have harmed the run.
  std::optional<check::Run> poll();

 private:
  using Clock = std::chrono::steady_clock;

  // A limit that it has passed.
  struct Excess {
    check::Run::End end;  // a crash stands for memory
    double seconds;       // at that moment
  };

  void read_streams();
  void sample();
  double seconds() const;
  bool holds_more_than(double share) const;
  std::optional<Excess> excess(bool has_ended) const;
  bool is_answering(const Excess& excess) const;
  check::Run result(const std::optional<Ending>& ending) const;
  std::optional<check::OpenedFile> file_left() const;
  std::string files_written() const;

  const Launch& launch_;
  const check::Invocation* invocation_;
  std::filesystem::path place_;
  std::filesystem::path folder_;
  reproc::process process_;
  pid_t pid_ = 0;
  Clock::time_point start_ = Clock::now();
  Clock::time_point sampled_ = start_;
  std::optional<Usage> usage_;
  std::size_t inherited_bytes_ = 0;
  std::size_t stack_bytes_ = 0;  // the most that was seen
  double seconds_asleep_ = 0;
  std::optional<Excess> excess_;
  std::string output_;
  std::string log_;
};

}  // namespace nimbell::cli
