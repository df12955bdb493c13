// nimbell tests: the suite as files.
#include <array>
#include <filesystem>

#include "core/messages/catalogue/checking.hpp"
#include "shell/cli/check/scratch.hpp"
#include "shell/cli/problems/choice.hpp"

namespace nimbell::cli {

Exit WriteTests::run() const {
  namespace fs = std::filesystem;
  const auto found = choose_problem(game, rules);
  if (!found) return refuse(found.error());
  std::vector<Text> gaps;
  if (found->jury) {
    if (const auto made = make_tests(*found, settings); !made) return refuse(made.error());
    gaps = found->jury->gaps();
    for (const auto& texts : {gaps, found->jury->notes()}) {
      for (const Text& text : texts) warn(std::array{Diagnostic{"unusable", text}});
    }
  }

  const auto files = check::test_files(*found->for_job(), settings.seed);
  for (const auto& file : files) {
    const fs::path path = fs::path(folder) / file.path;
    if (fs::exists(fs::symlink_status(path)))
      return refuse({"exists", Text(msg::would_overwrite, excerpt(path.string(), 200))});
  }

  fs::create_directories(folder);
  for (const auto& [path, contents] : files) write_file(fs::path(folder) / path, contents, false);
  print_line(say({msg::tests_written, files.size() / 2, excerpt(folder, 200)}));
  return gaps.empty() ? Exit::Fine : Exit::NoVerdict;
}

}  // namespace nimbell::cli
