// Finds a compiler or an interpreter, and the files that it needs in a sandbox.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "core/messages/diagnostic.hpp"
#include "shell/cli/check/process.hpp"

namespace nimbell::cli {

// The names of a tool, of which the first on PATH is used.
using ToolNames = std::array<std::string_view, 3>;

// How to ask a tool where it is installed. It prints each path on a line, after one of the labels.
struct PathQuery {
  std::array<std::string_view, 3> arguments;
  std::array<std::optional<std::string_view>, 2> labels{""};
};

struct Tool {
  std::string path;
  Paths installation{};  // known only for a tool that is to be confined
};

Result<Tool> find_tool(const ToolNames& names);

// What is on PATH may be a version manager's shim, such as pyenv's, which needs the user's settings
// and variables. Where it does not work in the sandbox, this gives the program that it stands for.
const Tool& for_sandbox(const Tool& found, const PathQuery& query);

}  // namespace nimbell::cli
