// Runs that the real recorders have written. tests/lines/record-fixtures.ts makes the files.
#pragma once

#include <filesystem>
#include <fstream>
#include <string>

#include "core/games/list.hpp"
#include "core/trace/comparison_text.hpp"

namespace nimbell::testing {

inline const std::filesystem::path kRecordings = "tests/fixtures/recordings";

inline trace::RecordedRun recorded_run(const std::string& name) {
  std::ifstream file(kRecordings / (name + ".txt"), std::ios::binary);
  std::string rest{std::istreambuf_iterator<char>(file), {}};
  const auto take = [&] {
    const std::string separator = "\n===\n";
    std::string part = rest.substr(0, rest.find(separator));
    rest.erase(0, part.size() + separator.size());
    return part;
  };
  trace::RecordedRun recorded_run;
  recorded_run.input = take();
  recorded_run.output = take();
  recorded_run.source = take();
  recorded_run.records = take();
  return recorded_run;
}

// As the stepper is given it.
inline trace::RecordedRun compared(const Game& game, trace::RecordedRun run) {
  run.comparison = as_text(problem_for(game)->compare(run, trace::Recording::parse(run.records)));
  return run;
}

}  // namespace nimbell::testing
