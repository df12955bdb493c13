// What a job asks its host to run next.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace nimbell::check {

// What is to be run. A host that cannot make any but the first gives no runs for its round.
enum class Build : std::uint8_t {
  Plain,
  Textbook,  // the round's own source, built as the program is
  WideLong,  // the program with long as wide as the judge's, where the host's is not
  Checked,   // the program with checks that stop it at a fault, and log the line
  Recorded,  // the program with probes; its log is what core/trace/recording.hpp reads
};

struct Round {
  std::vector<std::string> inputs{};  // none once the finding is complete
  double seconds = 0;                 // for each run
  Build build = Build::Plain;
  std::string source{};
};

}  // namespace nimbell::check
