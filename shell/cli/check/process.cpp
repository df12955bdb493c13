#include "shell/cli/check/process.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdint>
#include <cstring>
#include <fstream>
#include <iterator>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "shell/cli/check/scratch.hpp"

namespace nimbell::cli {
namespace {

using check::Run;

constexpr std::string_view kDevices = "dev";
constexpr rlim_t kStackBytes = rlim_t{512} << 20;
constexpr rlim_t kLargestFile = rlim_t{256} << 20;

constexpr double kSampleSeconds = 0.02;
constexpr double kSecondsToAnswer = 1.5;

template <class Resource>
void set_limit(Resource resource, rlim_t wanted) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(wanted, limit.rlim_max);
  setrlimit(resource, &limit);
}

[[noreturn]] void give_up(const char* what) {
  std::perror(what);
  _exit(127);  // as a shell does for what it cannot start
}

// In the forked child. A session of its own lets one signal stop all that the program starts.
[[noreturn]] void become(const Order& order, const std::filesystem::path& folder,
                         const std::filesystem::path& input) {
  const Launch& launch = order.launch;
  setsid();
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  for (const int signal : {SIGPIPE, SIGXFSZ, SIGQUIT})
    static_cast<void>(std::signal(signal, SIG_DFL));
  set_limit(RLIMIT_STACK, kStackBytes);
  set_limit(RLIMIT_FSIZE, kLargestFile);
  set_limit(RLIMIT_CORE, 0);
  if (std::optional<Paths> readable = launch.readable) {
    readable->push_back(input);  // for /dev/stdin
    if (!confine(*readable, folder)) give_up("sandbox");
  }
  for (const auto& [name, value] : launch.environment) setenv(name.c_str(), value.c_str(), 1);
  Command command = launch.command;
  if (order.invocation != nullptr)
    std::ranges::copy(order.invocation->arguments, std::back_inserter(command));
  std::vector<char*> words;
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  execv(words[0], words.data());
  give_up(words[0]);
}

// Takes what is waiting in a pipe, but returns in between if the program floods it.
void drain(reproc::process& process, reproc::stream stream, std::string& text) {
  std::array<std::uint8_t, 1 << 16> piece;  // NOLINT(*-member-init): read() fills it
  for (const std::size_t most = text.size() + 16 * piece.size(); text.size() <= most;) {
    const auto [count, nothing_there] = process.read(stream, piece.data(), piece.size());
    if (nothing_there) return;
    text.append(piece.begin(), piece.begin() + static_cast<std::ptrdiff_t>(count));
  }
}

double seconds_in(std::chrono::steady_clock::duration time) {
  return std::chrono::duration<double>(time).count();
}

}  // namespace

// Output goes through pipes, so that a full disk cannot pass for a program that printed nothing.
Process::Process(const Order& order, const std::filesystem::path& place)
    : launch_(order.launch),
      invocation_(order.invocation),
      place_(place),
      folder_(launch_.folder.value_or(place / "folder")) {
  const std::string input_file = place / "input";
  write_file(input_file, order.input);
  std::filesystem::create_directory(folder_);
  if (invocation_ != nullptr) {
    for (const auto& [path, contents] : invocation_->files)
      write_file(folder_ / path, contents, false);
  }
  // The judge runs a program at the root, where "./dev/stdin" is its input.
  std::error_code unlinked;
  if (!launch_.folder)
    std::filesystem::create_directory_symlink("/dev", folder_ / kDevices, unlinked);
  if (unlinked) require_room(place, 1);

  reproc::options options;
  options.working_directory = folder_.c_str();
  options.redirect.in.path = input_file.c_str();
  options.redirect.out.type = reproc::redirect::pipe;
  options.redirect.err.type = reproc::redirect::pipe;
  options.nonblocking = true;
  inherited_bytes_ = own_resident_bytes();
  const auto [in_child, error] = process_.fork(options);
  if (in_child) become(order, folder_, input_file);
  if (error) throw std::system_error(error, launch_.command[0]);
  pid_ = process_.pid().first;
}

Process::~Process() {
  kill(-pid_, SIGKILL);
  static_cast<void>(process_.kill());  // in case it has yet to start its group
  process_.wait(reproc::infinite);
  std::error_code ignored;
  if (!launch_.folder) std::filesystem::remove_all(folder_, ignored);
}

std::optional<Run> Process::poll() {
  const std::optional<Ending> ending = ending_of(pid_);
  if (ending) {
    // The system's peak takes in what was forked from the command, which may hold large tests.
    constexpr std::size_t kSlack = std::size_t{2} << 20;
    const std::size_t sampled = usage_.value_or(Usage()).resident_bytes;
    usage_ = ending->usage;
    if (usage_ && usage_->resident_bytes <= inherited_bytes_ + kSlack)
      usage_->resident_bytes = sampled;
  } else if (seconds_in(Clock::now() - sampled_) >= kSampleSeconds) {
    sample();
  }
  read_streams();

  if (!excess_) {
    excess_ = excess(ending.has_value());
    if (excess_ && !ending && launch_.question != 0) kill(pid_, launch_.question);
  }
  const bool is_over = ending || (excess_ && !is_answering(*excess_));
  if (!is_over) return std::nullopt;

  Run run = result(ending);
  // It may have failed only because a file of its own, or of its runtime, found no room.
  if (run.end == Run::End::Crashed || run.opened_file) require_room(place_, 1);
  return run;
}

void Process::read_streams() {
  // Java answers on its standard output, which a flood would drown.
  std::string dropped;
  std::string& later = excess_ && excess_->end == Run::End::Flooded ? dropped : log_;
  drain(process_, reproc::stream::out, excess_ ? later : output_);
  drain(process_, reproc::stream::err, log_);
  const std::size_t kept = launch_.limits.log_bytes;
  if (log_.size() > 3 * kept) log_.replace(kept, log_.size() - 2 * kept, "\n…\n");
}

void Process::sample() {
  const Clock::time_point now = Clock::now();
  usage_ = usage_of(pid_);
  stack_bytes_ = std::max(stack_bytes_, stack_bytes_of(pid_));
  // A longer gap is a wait of this process's own, and says nothing of the program.
  if (usage_ && !usage_->wants_cpu)
    seconds_asleep_ += std::min(seconds_in(now - sampled_), 2 * kSampleSeconds);
  sampled_ = now;
}

// The time that it would have taken on an idle machine: waiting for a core does not count.
double Process::seconds() const {
  const double by_the_clock = seconds_in(Clock::now() - start_);
  return usage_ ? std::min(by_the_clock, usage_->cpu_seconds + seconds_asleep_) : by_the_clock;
}

bool Process::holds_more_than(double share) const {
  const std::size_t most = std::size_t{launch_.limits.megabytes} << 20;
  return usage_ && most > 0 && usage_->resident_bytes > share * most;
}

std::optional<Process::Excess> Process::excess(bool has_ended) const {
  const check::RunLimits& limits = launch_.limits;
  if (output_.size() > limits.output_bytes) return Excess{Run::End::Flooded, seconds()};
  if (holds_more_than(1)) return Excess{Run::End::Crashed, seconds()};
  const double extra =
      !has_ended && holds_more_than(limits.memory_grace_share) ? limits.memory_grace_seconds : 0;
  if (seconds() > limits.seconds + extra) return Excess{Run::End::TimedOut, seconds()};
  return std::nullopt;
}

bool Process::is_answering(const Excess& excess) const {
  return launch_.question != 0 && !holds_more_than(2) &&
         seconds() < excess.seconds + kSecondsToAnswer;
}

Run Process::result(const std::optional<Ending>& ending) const {
  using Kind = check::Cause::Kind;
  Run run{.output = output_,
          .log = log_ + files_written(),
          .seconds = seconds(),
          .opened_file = file_left()};
  if (excess_) {
    run.end = excess_->end;
    run.seconds = excess_->seconds;
    const bool is_in_stack =
        2 * stack_bytes_ >
        std::min<std::size_t>(std::size_t{launch_.limits.megabytes} << 20, kStackBytes);
    if (run.end == Run::End::Crashed)
      run.cause = {Kind::OutOfMemory, std::string(is_in_stack ? check::kInStack : "")};
  } else if (ending && (ending->killed || ending->status != 0)) {
    run.end = Run::End::Crashed;
    run.cause = ending->killed ? check::Cause{Kind::Signal, strsignal(ending->status)}
                               : check::Cause{Kind::ExitStatus, std::to_string(ending->status)};
    if (!launch_.missing_feature.empty() && log_.contains(launch_.missing_feature))
      run.host_limit = check::HostLimit::Feature;
  }
  return run;
}

std::optional<check::OpenedFile> Process::file_left() const {
  std::error_code unreadable;
  if (launch_.folder || invocation_ != nullptr) return std::nullopt;
  for (const auto& left : std::filesystem::directory_iterator(folder_, unreadable)) {
    const std::string name = left.path().filename().string();
    if (name != kDevices) return check::OpenedFile{name};
  }
  return std::nullopt;
}

// A link is not followed, since it could lead to any file of the user's.
std::string Process::files_written() const {
  constexpr std::size_t kMostRead = 4096;
  std::string text;
  std::error_code unreadable;
  if (invocation_ == nullptr) return text;
  for (const auto& left : std::filesystem::directory_iterator(folder_, unreadable)) {
    const std::string name = left.path().filename();
    if (text.size() > kMostRead || !is_regular_file(left.symlink_status(unreadable)) ||
        std::ranges::count(invocation_->files, name, &check::File::path) > 0)
      continue;
    std::array<char, kMostRead> start{};
    std::ifstream file(left.path());
    text.append(start.data(),
                static_cast<std::size_t>(file.read(start.data(), start.size()).gcount()));
  }
  return text;
}

}  // namespace nimbell::cli
