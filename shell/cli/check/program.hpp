// From a source file or a command line to something that can be run.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "core/text/diagnostic.hpp"
#include "shell/cli/check/runner.hpp"

namespace nimbell::cli {

// Slower languages get `factor` times the judge's limit and `extra` seconds more.
struct Allowance {
  double factor = 1;
  double extra = 0;
};

struct Program {
  std::optional<Command> build;
  Command run;
  std::filesystem::path folder;  // to build and run in
  Allowance allowance;
};

// The language goes by the file's ending, and its tools are found on PATH.
Result<Program> program_from_source(const std::filesystem::path& source,
                                    const std::filesystem::path& scratch);

Result<Program> program_from_command(Command command);

}  // namespace nimbell::cli
