// Runs that the real recorders have written. tests/lines/record-fixtures.ts makes the files.
#pragma once

#include <filesystem>
#include <fstream>
#include <string>

#include "core/trace/comparison_text.hpp"

namespace nimbell::testing {

inline const std::filesystem::path kRecordings = "tests/fixtures/recordings";

inline recording::Evidence recorded_run(const std::string& name) {
  std::ifstream file(kRecordings / (name + ".txt"), std::ios::binary);
  std::string rest{std::istreambuf_iterator<char>(file), {}};
  const auto take = [&] {
    const std::string separator = "\n===\n";
    std::string part = rest.substr(0, rest.find(separator));
    rest.erase(0, part.size() + separator.size());
    return part;
  };
  recording::Evidence evidence;
  evidence.input = take();
  evidence.output = take();
  evidence.source = take();
  evidence.records = take();
  return evidence;
}

}  // namespace nimbell::testing
