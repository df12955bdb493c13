// What checking a program found.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/messages/json.hpp"
#include "core/messages/text.hpp"

namespace nimbell::check {

enum class Verdict : std::uint8_t {
  Pass,
  WrongAnswer,
  Crash,
  TimeLimit,
  CompileError,
  Inconclusive,  // an obstacle was in the way
};

// "wrong_answer"
std::string_view id_of(Verdict verdict);

// Something that a judge can do and the host cannot. It is never the program's fault.
enum class Obstacle : std::uint8_t {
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
  Obstacle obstacle = Obstacle::None;
};

// A judge ignores white space at the end.
std::string trimmed(const std::string& output);

Verdict verdict_on(const Run& run, std::string_view expected);

struct Finding {
  Verdict verdict = Verdict::Pass;
  std::size_t tests = 0;  // of the suite, that were run
  double slowest = 0;     // in seconds

  std::string input{};
  std::string expected{};
  Run run{};  // on that input; of the compiler, for a compile error

  std::string mistake{};  // ids joined by '+'; empty if none matches
  std::vector<Text> broken_rules{};
  std::optional<std::uint64_t> parting_step{};
  std::string link{};

  std::map<Obstacle, std::size_t> skipped{};  // tests of the suite, which `tests` leaves out

  // A line for the verdict, lines for the diagnosis, and a line for each kind of skipped test.
  Text headline() const;
  std::vector<Text> diagnosis() const;
  std::vector<Text> caveats() const;

  // Takes the verdict back, since the failure was the host's doing.
  void excuse(Obstacle obstacle);

  Json to_json(Language language) const;
};

Finding failed_build(Run compiler);

// "0.25"
Text in_seconds(double seconds);

// A program's output made safe for a terminal or a page: short, and with no control characters.
std::string printable(std::string_view output);

}  // namespace nimbell::check
