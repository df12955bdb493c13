#include "shell/cli/check/program.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <sstream>

#include "core/check/source_languages.hpp"
#include "core/text/catalogue/checking.hpp"
#include "shell/cli/check/toolchains.hpp"
#include "shell/cli/console.hpp"

namespace nimbell::cli {
namespace {

namespace fs = std::filesystem;

bool is_program(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

// The path of the first of these that is there.
Result<std::string> find_program(const ToolNames& names) {
  const char* const path = std::getenv("PATH");
  for (const std::string_view name : names) {
    if (name.contains('/') && is_program(name)) return fs::absolute(name);
    std::istringstream folders(path == nullptr || name.contains('/') ? "" : path);
    for (std::string folder; std::getline(folders, folder, ':');) {
      if (is_program(fs::path(folder) / name)) return fs::absolute(fs::path(folder) / name);
    }
  }
  return failure("missing_tool", Text(msg::missing_tool, excerpt(names.front(), 200)));
}

}  // namespace

Result<Program> program_from_source(const fs::path& source, const fs::path& scratch) {
  auto code = read_input(source);
  if (!code) return std::unexpected(code.error());
  const auto file = check::source_file_named(source.native());
  if (!file)
    return failure("unknown_language", Text(msg::unknown_language, excerpt(source.string(), 200)));

  const Toolchain& toolchain =
      *std::ranges::find(toolchains(), file->language, &Toolchain::language);
  const auto compiler = find_program(toolchain.compilers);
  if (!compiler) return std::unexpected(compiler.error());
  const auto machine = toolchain.machines == ToolNames{} ? "" : find_program(toolchain.machines);
  if (!machine) return std::unexpected(machine.error());
  auto [build, run] =
      toolchain.prepare({source, file->ending, std::move(*code), scratch, *compiler, *machine});
  return Program{std::move(build), std::move(run), scratch, toolchain.allowance};
}

Result<Program> program_from_command(Command command) {
  const std::string name = fs::path(command.front()).filename();
  const auto path = find_program({command.front()});
  if (!path) return std::unexpected(path.error());
  command.front() = *path;

  Program program{std::nullopt, std::move(command), fs::current_path(), {}};
  for (const Toolchain& toolchain : toolchains()) {
    if (toolchain.is_machine != nullptr && toolchain.is_machine(name))
      program.allowance = toolchain.allowance;
  }
  return program;
}

}  // namespace nimbell::cli
