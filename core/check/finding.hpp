// What checking a program found.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/text/json.hpp"
#include "core/text/text.hpp"

namespace nimbell::check {

enum class Verdict : std::uint8_t { Pass, WrongAnswer, Crash, TimeLimit, CompileError };

// One run of a program, as its host saw it.
struct Run {
  enum class End : std::uint8_t { Finished, Crashed, TimedOut, Flooded };

  End end = End::Finished;
  std::string output{};
  std::string log{};  // its standard error, and how it died
  double seconds = 0;
};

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

  // A line for the verdict, then lines for the diagnosis.
  Text headline() const;
  std::vector<Text> diagnosis() const;

  Json to_json(Language language) const;
};

// "0.25"
Text in_seconds(double seconds);

// A program's output made safe for a terminal or a page: short, and with no control characters.
std::string printable(std::string_view output);

}  // namespace nimbell::check
