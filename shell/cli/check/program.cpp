#include "shell/cli/check/program.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <initializer_list>
#include <regex>
#include <sstream>

#include "core/text/catalogue/checking.hpp"
#include "shell/cli/check/scratch.hpp"
#include "shell/cli/console.hpp"

namespace nimbell::cli {
namespace {

namespace fs = std::filesystem;

constexpr Allowance kScript{3, 2};
constexpr Allowance kJava{2, 1};

bool is_program(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

// The path of the first of these that is there.
Result<std::string> find_program(std::initializer_list<std::string> names) {
  const char* const path = std::getenv("PATH");
  for (const std::string& name : names) {
    if (name.contains('/') && is_program(name)) return fs::absolute(name);
    std::istringstream folders(path == nullptr || name.contains('/') ? "" : path);
    for (std::string folder; std::getline(folders, folder, ':');) {
      if (is_program(fs::path(folder) / name)) return fs::absolute(fs::path(folder) / name);
    }
  }
  return failure("missing_tool", Text(msg::missing_tool, excerpt(*names.begin(), 200)));
}

// Java wants a file named after its public class.
Result<Program> java(const std::string& code, const fs::path& scratch) {
  const auto compiler = find_program({"javac"});
  const auto machine = find_program({"java"});
  if (!compiler || !machine) return std::unexpected((compiler ? machine : compiler).error());
  const auto first_match = [&](const char* pattern) {
    std::smatch match;
    return std::regex_search(code, match, std::regex(pattern)) ? match[1].str() : "";
  };
  std::string name = first_match(R"((?:^|\n)\s*public\s+(?:final\s+)?class\s+(\w+))");
  if (name.empty()) name = "Main";
  const std::string package = first_match(R"((?:^|\n)\s*package\s+([\w.]+)\s*;)");
  write_file(scratch / (name + ".java"), code);
  return Program{Command{*compiler, "-encoding", "UTF-8", "-d", ".", name + ".java"},
                 {*machine, "-Xss256m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", ".",
                  package.empty() ? name : package + "." + name},
                 scratch,
                 kJava};
}

}  // namespace

Result<Program> program_from_source(const fs::path& source, const fs::path& scratch) {
  const auto code = read_input(source);
  if (!code) return std::unexpected(code.error());
  const std::string ending = source.extension();
  const auto is = [&](std::initializer_list<std::string_view> endings) {
    return std::ranges::count(endings, ending) > 0;
  };
  if (is({".java"})) return java(*code, scratch);

  if (is({".c", ".cpp", ".cc", ".cxx"})) {
    const bool c = is({".c"});
    const auto compiler =
        c ? find_program({"gcc", "clang", "cc"}) : find_program({"g++", "clang++", "c++"});
    if (!compiler) return std::unexpected(compiler.error());
    return Program{Command{*compiler, c ? "-std=gnu11" : "-std=gnu++20", "-O2", "-DONLINE_JUDGE",
                           fs::absolute(source), "-o", "program", "-lm"},
                   {scratch / "program"},
                   scratch,
                   {}};
  }
  if (!is({".py", ".js", ".cjs", ".mjs"}))
    return failure("unknown_language", Text(msg::unknown_language, excerpt(source.string(), 200)));

  // A copy keeps caches out of the user's folder, and its package.json out of the run.
  const std::string copy = "main" + ending;
  write_file(scratch / copy, *code);
  const auto tool =
      is({".py"}) ? find_program({"python3", "python", "pypy3"}) : find_program({"node"});
  if (!tool) return std::unexpected(tool.error());
  if (is({".py"}))
    return Program{Command{*tool, "-m", "py_compile", copy}, {*tool, copy}, scratch, kScript};
  return Program{
      Command{*tool, "--check", copy}, {*tool, "--stack-size=200000", copy}, scratch, kScript};
}

Result<Program> program_from_command(Command command) {
  const std::string name = fs::path(command.front()).filename();
  const auto path = find_program({command.front()});
  if (!path) return std::unexpected(path.error());
  command.front() = *path;
  const bool script = name.starts_with("py") || name.starts_with("node");
  const Allowance other = name == "java" ? kJava : Allowance{};
  return Program{std::nullopt, std::move(command), fs::current_path(), script ? kScript : other};
}

}  // namespace nimbell::cli
