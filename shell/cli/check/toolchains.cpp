#include "shell/cli/check/toolchains.hpp"

#include <algorithm>
#include <regex>

#include "core/check/source_languages.hpp"
#include "shell/cli/check/scratch.hpp"

namespace nimbell::cli {
namespace {

// The language is named, since a compiler takes ".C" for C++ and does not know ".CC".
Steps compile(const Sources& sources, const char* language, const char* standard) {
  return {{sources.compiler, standard, "-O2", "-DONLINE_JUDGE", "-x", language,
           std::filesystem::absolute(sources.path), "-o", "program", "-lm"},
          {sources.scratch / "program"}};
}

// A copy keeps caches out of the user's folder, and its package.json out of the run.
std::string copy_script(const Sources& sources) {
  std::string name = "main" + std::string(sources.ending);
  write_file(sources.scratch / name, sources.code);
  return name;
}

Steps prepare_python(const Sources& sources) {
  const std::string script = copy_script(sources);
  return {{sources.compiler, "-m", "py_compile", script}, {sources.machine, script}};
}

Steps prepare_javascript(const Sources& sources) {
  const std::string script = copy_script(sources);
  return {{sources.compiler, "--check", script}, {sources.machine, "--stack-size=200000", script}};
}

// Java wants a file named after its public class.
Steps prepare_java(const Sources& sources) {
  const auto first_match = [&](const char* pattern) {
    std::smatch match;
    return std::regex_search(sources.code, match, std::regex(pattern)) ? match[1].str() : "";
  };
  std::string name = first_match(R"((?:^|\n)\s*public\s+(?:final\s+)?class\s+(\w+))");
  if (name.empty()) name = "Main";
  const std::string package = first_match(R"((?:^|\n)\s*package\s+([\w.]+)\s*;)");
  write_file(sources.scratch / (name + ".java"), sources.code);
  return {{sources.compiler, "-encoding", "UTF-8", "-d", ".", name + ".java"},
          {sources.machine, "-Xss256m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", ".",
           package.empty() ? name : package + "." + name}};
}

constexpr ToolNames kPythons{"python3", "python", "pypy3"};

constexpr auto kToolchains = std::to_array<Toolchain>({
    {.language = "cpp",
     .compilers = {"g++", "clang++", "c++"},
     .prepare = [](const Sources& sources) { return compile(sources, "c++", "-std=gnu++20"); }},
    {.language = "c",
     .compilers = {"gcc", "clang", "cc"},
     .prepare = [](const Sources& sources) { return compile(sources, "c", "-std=gnu11"); }},
    {.language = "python",
     .compilers = kPythons,
     .machines = kPythons,
     .allowance = {.factor = 3, .extra = 2},
     .is_machine = [](std::string_view name) { return name.starts_with("py"); },
     .prepare = prepare_python},
    {.language = "java",
     .compilers = {"javac"},
     .machines = {"java"},
     .allowance = {.factor = 2, .extra = 1},
     .is_machine = [](std::string_view name) { return name == "java"; },
     .prepare = prepare_java},
    {.language = "javascript",
     .compilers = {"node"},
     .machines = {"node"},
     .allowance = {.factor = 3, .extra = 2},
     .is_machine = [](std::string_view name) { return name.starts_with("node"); },
     .prepare = prepare_javascript},
});

static_assert(std::ranges::equal(kToolchains, check::kSourceLanguages, {}, &Toolchain::language,
                                 &check::SourceLanguage::id),
              "Each language needs a toolchain, in the same order.");

}  // namespace

std::span<const Toolchain> toolchains() {
  return kToolchains;
}

}  // namespace nimbell::cli
