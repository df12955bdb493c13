// How the command builds and runs each language.
#pragma once

#include <array>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "core/check/job.hpp"
#include "shell/cli/check/runner.hpp"

namespace nimbell::cli {

// The names of a tool, of which the first on PATH is used.
using ToolNames = std::array<std::string_view, 3>;

// A source file, and the tools that were found for it.
struct Sources {
  std::filesystem::path path;
  std::string_view ending;
  std::string code;
  std::filesystem::path scratch;  // to build and run in
  std::string compiler;
  std::string machine;  // that runs it, unless the compiler makes a program
};

struct Steps {
  Command build;
  Command run;
};

struct Toolchain {
  std::string_view language;  // as in core/check/source_languages.hpp
  ToolNames compilers;
  ToolNames machines{};
  check::Allowance allowance{};

  // A command after "--" gets the allowance too, if the name of its program is like this.
  bool (*is_machine)(std::string_view name) = nullptr;

  // It may write to the scratch folder.
  Steps (*prepare)(const Sources&);
};

std::span<const Toolchain> toolchains();

}  // namespace nimbell::cli
