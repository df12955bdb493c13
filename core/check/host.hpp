// What a job and its host say to each other. The hosts are the command and the page.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/messages/text.hpp"

namespace nimbell::check {

struct HostConfig {
  std::size_t runners = 2;       // how many inputs it runs at once
  std::string language = "cpp";  // an id of kSourceLanguages
  std::string source_name{};     // as the tools' logs have it, without a folder

  // A limit of the user's own, which is then neither measured nor stretched.
  std::optional<double> fixed_seconds{};

  // It runs the language at another speed than the judge does, as any browser or CPython does.
  bool paces_differently = false;
};

// What a host had to do to a source before it would build.
struct SourceFix {
  enum class Kind : std::uint8_t { OwnNameChosen, MainTyped, GetsSupplied, OlderStandard };

  Kind kind = Kind::OwnNameChosen;
  std::string name{};
};

// What is to be run. A host that cannot make any but the first gives no runs for its round.
enum class Build : std::uint8_t {
  Plain,
  Textbook,  // the round's own source, built as the program is
  WideLong,  // the program with long as wide as the judge's, where the host's is not
  Checked,   // the program with checks that stop it at a fault, and tell the line
  Recorded,  // the program with probes; its log is what core/trace/recording.hpp reads
};

// What a job asks its host to run next.
struct Round {
  std::vector<std::string> inputs{};  // none once the result is complete
  double seconds = 0;                 // for each run
  Build build = Build::Plain;
  std::string source{};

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
  Exceptions,
  ShortLong,
  Feature,
};

// One run of a program, as its host saw it.
struct Run {
  enum class End : std::uint8_t { Finished, Crashed, TimedOut, Flooded };

  End end = End::Finished;
  std::string output{};
  std::string log{};  // its standard error, and how it died
  double seconds = 0;
  HostLimit host_limit = HostLimit::None;
};

}  // namespace nimbell::check
