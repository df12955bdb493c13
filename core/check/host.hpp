// What a job and its host say to each other. The hosts are the command and the page.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/messages/text.hpp"
#include "core/problem/problem.hpp"

namespace nimbell::check {

struct HostConfig {
  std::size_t runners = 2;       // how many inputs it runs at once
  std::string language = "cpp";  // an id of kSourceLanguages
  std::string source_name{};     // as the tools' logs have it, without a folder

  // A limit of the user's own, which is then neither measured nor stretched.
  std::optional<double> fixed_seconds{};

  // It runs the language at another speed than the judge does, as any browser or CPython does.
  bool paces_differently = false;

  // Its C and C++ evaluate a call's arguments from right to left, as GCC does on x86.
  bool has_judges_argument_order = false;

  bool is_pypy = false;  // which the judge gives more memory than CPython
  std::string source{};  // the program's; empty for a command
};

using Line = std::uint32_t;  // of the student's source, from 1

// What a host has let pass in a source, or has changed so that it would build.
struct SourceFix {
  enum class Kind : std::uint8_t {
    MainTyped,

    // The judge would refuse these.
    GetsSupplied,
    OlderStandard,  // the name that is taken in newer ones
    MainClass,      // the full name of the Java class that was run
    PublicClass,    // the full name of another that is public
    NewerFeature,   // its name, or a compiler's words for it
    Annotation,     // the error that an older Python meets in it
    Module,         // the source is an ECMAScript module
  };

  Kind kind = Kind::MainTyped;
  std::string name{};
  std::optional<Line> line{};

  auto operator<=>(const SourceFix&) const = default;
};

// What is to be run. A host that cannot make any but the first gives no runs for its round.
enum class Build : std::uint8_t {
  Plain,
  Textbook,  // the round's own source, built as the program is
  Altered,   // the round's own source in the program's place, with its name and its headers
  Checked,   // the program or the round's source, with checks that stop it at a fault's line
  Profiled,  // the program with a timer that logs its line, where the others give no samples
  Recorded,  // the program with probes; its log is what core/trace/recording.hpp reads
  RecordedWithChecks,
  Jury,  // one of the problem's own programs, for which a host reports a failed build
};

// What a run of a problem's own program gets beside its input. What it writes to any other file in
// its folder goes to its log.
struct Invocation {
  std::vector<std::string> arguments{};
  std::vector<File> files{};  // in its folder
};

// What a host allows each run.
struct RunLimits {
  double seconds = 0;
  unsigned megabytes = 0;
  std::size_t output_bytes = std::size_t{1} << 20;

  // Of a longer log, this much is kept from each end, since a crash is reported last.
  std::size_t log_bytes = std::size_t{1} << 17;

  // Filling memory can take longer than the time limit. So a late run that holds this share of its
  // memory gets these seconds more, only to show which of the two limits is its real trouble.
  double memory_grace_share = 0.25;
  double memory_grace_seconds = 4;
};

// What a job asks its host to run next.
struct Round {
  std::vector<std::string> inputs{};  // none once the result is complete
  double seconds = 0;                 // for each run
  Build build = Build::Plain;
  std::string source{};
  std::size_t output_bytes = RunLimits().output_bytes;

  // Once a run does not finish, the host may leave out those after it.
  bool stops_at_failure = false;

  // For a problem's own program: its place among the package's, and an invocation for each input.
  std::size_t program = 0;
  std::vector<Invocation> invocations{};
  unsigned megabytes = 0;

  // To show meanwhile.
  Text progress{};
  std::optional<double> share_done{};
};

// Something that a judge can do and the host cannot. It is never the program's fault.
enum class HostLimit : std::uint8_t {
  None,
  Slowness,
  Recursion,
  Memory,
  Feature,
  Problem,  // something of the problem's own has failed; only a job says so
};

inline constexpr std::string_view kInStack = "stack";

// Why a run has crashed, as far as its host knows. A log may say more.
struct Cause {
  enum class Kind : std::uint8_t {
    Unknown,
    ExitStatus,     // the subject is the status
    Signal,         // its name, or what the browser calls a trap; the detail is the function called
    OutOfMemory,    // past the problem's limit; kInStack if that is where most of it went
    StackOverflow,  // how many calls deep it was, if that is known
    Exception,      // its class, with its message as the detail
    BadIndex,       // the index, with the size as the detail; either may be unknown
    DivisionByZero,
    NullPointer,
    MissingReturn,
    MissingFeature,  // its name; this goes with HostLimit::Feature
  };

  Kind kind = Kind::Unknown;
  std::string subject{};
  std::string detail{};
};

struct OpenedFile {
  std::string name;
  std::optional<Line> line{};
};

// One run of a program, as its host saw it.
struct Run {
  enum class End : std::uint8_t { Finished, Crashed, TimedOut, Flooded };

  End end = End::Finished;
  std::string output{};
  std::string log{};  // its standard error
  double seconds = 0;
  HostLimit host_limit = HostLimit::None;
  Cause cause{};
  std::optional<Line> line{};               // where it crashed or was stopped
  std::optional<OpenedFile> opened_file{};  // the first, the standard streams apart
  std::vector<SourceFix> fixes{};           // that only running has shown

  // The line that it was on, at even intervals of its time.
  std::vector<Line> samples{};

  // Its host has seen it exit with no exception uncaught, whatever its log may show.
  bool chose_status = false;

  // Of `seconds`, those before the program first read its input, if the host has a snapshot from
  // then. It starts later runs there, so nobody waits for this part again.
  double snapshot_seconds = 0;

  double seconds_to_repeat() const { return seconds - snapshot_seconds; }
};

}  // namespace nimbell::check
