// Runs that the real recorders have written. tests/trail/record-fixtures.ts makes the files.
#pragma once

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <memory>
#include <ranges>
#include <string>
#include <vector>

#include "core/games/list.hpp"
#include "core/trace/comparison_text.hpp"

namespace nimbell::testing {

inline const std::filesystem::path kRecordings = "tests/fixtures/recordings";

// A program's run, with what its game makes of it.
class RecordedProgram {
 public:
  RecordedProgram(const Game& game, const std::string& name) : problem(problem_for(game)) {
    std::ifstream file(kRecordings / (name + ".txt"), std::ios::binary);
    const std::string text{std::istreambuf_iterator<char>(file), {}};
    std::vector<std::string> parts;
    for (const auto part : std::views::split(text, std::string_view("\n===\n")))
      parts.emplace_back(part.begin(), part.end());
    run = {parts.at(0), parts.at(1), parts.at(2)};
    const std::vector<std::string> inputs = problem->telling_inputs();
    for (std::size_t at = 3; at < parts.size() && !comparer; at += 2)
      comparer = problem->recognise(
          trace::Trace({inputs.at((at - 3) / 2), parts.at(at), parts.at(at + 1)}));
  }

  // As the stepper is given it.
  trace::RecordedRun for_stepper() const {
    const trace::Trace trace(run);
    const trace::Comparison comparison = comparer(trace);
    trace::RecordedRun shown = run;
    shown.comparison = as_text(comparison);
    shown.opening = comparison.difference.value_or(trace::Difference()).trace_step;
    return shown;
  }

  std::unique_ptr<GameProblem> problem;
  trace::RecordedRun run;
  trace::Comparer comparer;
};

// For records that are written out in a test, with spaces for tabs and semicolons for line ends.
// Their sites are bare statements on the lines of the same numbers.
inline std::string with_outline(std::string records) {
  std::ranges::replace(records, ' ', '\t');
  std::ranges::replace(records, ';', '\n');
  std::string outline;
  for (int line = 1; line < 10; ++line)
    outline += "s\tstatement\t" + std::to_string(line) + "\t0\t0\n";
  return outline + records;
}

}  // namespace nimbell::testing
