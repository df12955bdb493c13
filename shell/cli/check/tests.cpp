// nimbell tests: the suite as files.
#include <filesystem>

#include "core/check/examiner.hpp"
#include "core/games.hpp"
#include "core/text/catalogue/checking.hpp"
#include "shell/cli/check/scratch.hpp"
#include "shell/cli/commands.hpp"

namespace nimbell::cli {

Exit WriteTests::run() const {
  namespace fs = std::filesystem;
  const auto found = find_game(game);
  if (!found) return refuse(found.error());

  const auto examiner = check::examiner_for(**found);
  std::vector<std::pair<fs::path, std::string>> files;
  for (const auto& [name, input] : examiner->suite(seed)) {
    // The number keeps the suite's order, small tests first, in a sorted listing.
    const std::string stem = std::to_string(1001 + files.size() / 2).substr(1) + "-" + name;
    files.emplace_back(fs::path(folder) / (stem + ".in"), input);
    files.emplace_back(fs::path(folder) / (stem + ".out"),
                       std::string(examiner->answer(input, 0)) + '\n');
  }
  for (const auto& [path, contents] : files) {
    if (fs::exists(fs::symlink_status(path)))
      return refuse({"exists", Text(msg::would_overwrite, excerpt(path.string(), 200))});
  }

  fs::create_directories(folder);
  for (const auto& [path, contents] : files) write_file(path, contents, false);
  print_line(say({msg::tests_written, files.size() / 2, excerpt(folder, 200)}));
  return Exit::Fine;
}

}  // namespace nimbell::cli
