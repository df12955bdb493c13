// How the command builds and runs each language.
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/check/host.hpp"
#include "core/support/embedded.hpp"
#include "shell/cli/check/tools.hpp"

namespace nimbell::cli {

// A source, and the tools that were found for it.
struct Sources {
  std::filesystem::path folder;  // to build in, which holds the source
  std::string name;
  std::filesystem::path home;  // where the user keeps it, and any headers of their own
  std::string compiler;
  std::string machine;  // that runs it, unless the compiler makes a program
  Command options{};    // for a compiler of C or C++, after the judge's
};

// One way to build a source. Each is tried if the one before has failed.
struct BuildPlan {
  std::vector<Command> build;
  Command run;
  std::string_view only_after{};  // words that the failure's log must have
  std::vector<check::SourceFix> fixes{};
};

struct Toolchain {
  std::string_view language;  // as in core/problem/source_languages.hpp
  ToolNames compilers;
  ToolNames machines{};
  PathQuery compiler_query;
  PathQuery machine_query{};

  // A right program. If it fails, the tools are to blame.
  std::string_view smallest_program;

  // What the copy of a source is called, with its own ending. Empty to keep its name.
  std::string_view stem{};

  // They may write to the sources' folder.
  std::vector<BuildPlan> (*plans)(const Sources&);
  std::vector<BuildPlan> (*checked_plans)(const Sources&) = nullptr;
  std::vector<BuildPlan> (*profiled_plans)(const Sources&);

  // A command after "--" is taken for this language if the name of its program is like this.
  bool (*is_machine)(std::string_view name) = nullptr;

  // What follows the machine's name, in such a command too.
  Command (*machine_options)(unsigned megabytes) = nullptr;
  unsigned machine_megabytes = 0;      // that it needs for itself
  int question = 0;                    // see Launch; of the checked build, if there is one
  std::string_view missing_feature{};  // see Launch
  bool notes_uncaught = false;         // exceptions, in the runs of its plans; see notes.hpp
};

std::span<const Toolchain> toolchains();

// Those of the plain and of the checked build, which a precompiled header must share.
std::array<Command, 2> cpp_options();

// Those of helpers/, and of shell/judge/.
std::span<const EmbeddedFile> helper_files();

}  // namespace nimbell::cli
