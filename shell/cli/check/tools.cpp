#include "shell/cli/check/tools.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <sstream>

#include "core/messages/catalogue/checking.hpp"
#include "shell/cli/check/runner.hpp"
#include "shell/cli/check/scratch.hpp"

namespace nimbell::cli {
namespace {

namespace fs = std::filesystem;

constexpr double kQuerySeconds = 60;

// Of a prefix such as ~/.local, the rest is the user's own.
constexpr auto kPartsOfPrefix = std::to_array<std::string_view>(
    {"bin", "conf", "include", "lib", "lib64", "libexec", "lib-python", "lib_pypy", "pyvenv.cfg"});

bool is_program(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

Paths folders_in(const char* variable) {
  const char* const value = std::getenv(variable);
  std::istringstream list(value == nullptr ? "" : value);
  Paths folders;
  for (std::string folder; std::getline(list, folder, ':');) folders.emplace_back(folder);
  return folders;
}

// It runs in an empty folder, where nobody else's files can steer it.
Paths ask(const std::string& tool, const PathQuery& query, std::optional<Paths> readable) {
  Launch launch{.command = {tool},
                .environment = {{"LC_ALL", "C.UTF-8"}},
                .readable = std::move(readable),
                .limits = {kQuerySeconds}};
  for (const std::string_view argument : query.arguments) {
    if (!argument.empty()) launch.command.emplace_back(argument);
  }
  const Scratch scratch;
  const check::Run run = Runner(scratch.path(), 1).run_once(launch);

  Paths paths;
  std::istringstream lines(run.output + '\n' + run.log);
  for (std::string line; std::getline(lines >> std::ws, line);) {
    const std::size_t start = line.find('/');
    if (start != std::string::npos && std::ranges::count(query.labels, line.substr(0, start)) > 0)
      paths.emplace_back(line.substr(start));
  }
  return paths;
}

void add_parts_of(const fs::path& prefix, Paths& installation) {
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator(prefix, unreadable)) {
    const std::string name = entry.path().filename();
    // A compiler's own linker and C library are under its target's name.
    const bool is_target = name.contains("-linux-") && fs::exists(entry.path() / "bin", unreadable);
    if (is_target || std::ranges::find(kPartsOfPrefix, name) != kPartsOfPrefix.end())
      installation.push_back(entry.path());
  }
}

// Each path is a program, the folder of one, or a prefix.
Paths installation_around(const Paths& paths) {
  Paths installation;
  std::error_code missing;
  for (const fs::path& each : paths) {
    const fs::path path = fs::canonical(each, missing);
    const bool is_file = is_program(path);
    const fs::path folder = is_file ? path.parent_path() : path;
    if (folder.filename() == "bin") {
      add_parts_of(folder.parent_path(), installation);
    } else if (is_file) {
      installation.push_back(path);
    } else {
      add_parts_of(folder, installation);
    }
    // conda keeps a JDK in a folder of its own, and the JDK's libraries outside it.
    for (fs::path above = folder; above.has_relative_path(); above = above.parent_path()) {
      if (!fs::exists(above / "conda-meta", missing)) continue;
      add_parts_of(above, installation);
      break;
    }
  }
  return installation;
}

Tool located(const fs::path& found, const PathQuery& query) {
  const Paths paths = ask(found, query, std::nullopt);
  Tool tool{found, installation_around(paths.empty() ? Paths{found} : paths)};
  tool.installation.push_back(found);
  for (const fs::path& folder : folders_in("LD_LIBRARY_PATH")) {
    if (folder.is_absolute()) tool.installation.push_back(folder);
  }

  for (const fs::path& path : paths) {
    for (const fs::path& real : {path, path / found.filename(), path / "bin" / found.filename()}) {
      if (!is_program(real)) continue;
      if (!fs::equivalent(real, found) && ask(found, query, tool.installation) != paths)
        tool.path = real;
      return tool;
    }
  }
  return tool;
}

}  // namespace

Result<Tool> find_tool(const ToolNames& names) {
  for (const std::string_view name : names) {
    for (const fs::path& folder : name.contains('/') ? Paths{""} : folders_in("PATH")) {
      if (is_program(folder / name)) return Tool{fs::absolute(folder / name)};
    }
  }
  return failure("missing_tool", Text(msg::missing_tool, excerpt(names.front(), 200)));
}

const Tool& for_sandbox(const Tool& found, const PathQuery& query) {
  static std::map<std::string, Tool> known;  // `mark` needs the same tools for each program
  if (!known.contains(found.path)) known.emplace(found.path, located(found.path, query));
  return known.at(found.path);
}

}  // namespace nimbell::cli
