// nimbell tests: the suite as files.
#include <filesystem>

#include "core/games/list.hpp"
#include "core/messages/catalogue/checking.hpp"
#include "shell/cli/check/scratch.hpp"
#include "shell/cli/commands.hpp"

namespace nimbell::cli {

Exit WriteTests::run() const {
  namespace fs = std::filesystem;
  const auto found = rules.for_problem(game);
  if (!found) return refuse(found.error());

  const auto files = check::test_files(*problem_for(*found), seed);
  for (const auto& file : files) {
    const fs::path path = fs::path(folder) / file.name;
    if (fs::exists(fs::symlink_status(path)))
      return refuse({"exists", Text(msg::would_overwrite, excerpt(path.string(), 200))});
  }

  fs::create_directories(folder);
  for (const auto& [name, contents] : files) write_file(fs::path(folder) / name, contents, false);
  print_line(say({msg::tests_written, files.size() / 2, excerpt(folder, 200)}));
  return Exit::Fine;
}

}  // namespace nimbell::cli
