// From a source file or a command line to something that can be run.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "core/check/job.hpp"
#include "core/text/diagnostic.hpp"
#include "shell/cli/check/runner.hpp"

namespace nimbell::cli {

struct Program {
  std::optional<Command> build;
  Command run;
  std::filesystem::path folder;  // to build and run in
  check::Allowance allowance;
};

// The language goes by the file's ending, and its tools are found on PATH.
Result<Program> program_from_source(const std::filesystem::path& source,
                                    const std::filesystem::path& scratch);

Result<Program> program_from_command(Command command);

}  // namespace nimbell::cli
