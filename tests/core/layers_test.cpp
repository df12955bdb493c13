// A folder includes only from itself and from those below it.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <string>

namespace nimbell {
namespace {

// From the lowest up. A path belongs to the longest of these that it starts with.
constexpr auto kLayers = std::to_array<std::string_view>(
    {"core/support/", "core/messages/", "core/input/", "core/trace/", "core/problem/",
     "core/check/", "core/marking/", "core/playground/", "core/link/", "core/games/common/",
     "core/games/halli_galli/", "core/games/heaps/", "core/games/stone_towers/", "core/games/",
     "core/", "web/", "web/bindings/", "shell/"});

std::string_view layer_of(std::string_view path) {
  std::string_view found;
  for (const std::string_view layer : kLayers) {
    if (path.starts_with(layer) && layer.size() > found.size()) found = layer;
  }
  return found;
}

bool is_one_game(std::string_view layer) {
  return layer.starts_with("core/games/") && layer != "core/games/" &&
         layer != "core/games/common/";
}

bool may_include(std::string_view file, std::string_view included) {
  const std::string_view from = layer_of(file);
  const std::string_view to = layer_of(included);
  if (is_one_game(from) && is_one_game(to)) return from == to;
  return std::ranges::find(kLayers, to) <= std::ranges::find(kLayers, from);
}

TEST(Layers, NoIncludePointsUpOrToAnotherGame) {
  EXPECT_FALSE(may_include("core/check/job.cpp", "core/playground/game.hpp"));
  EXPECT_FALSE(may_include("core/games/heaps/engine.cpp", "core/games/halli_galli/rules.hpp"));

  constexpr std::string_view kInclude = "#include \"";
  std::size_t includes = 0;
  for (const char* top : {"core", "web", "shell"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(top)) {
      const std::string file = entry.path().generic_string();
      std::ifstream text(file.ends_with("pp") ? file : "");
      for (std::string line; std::getline(text, line);) {
        if (!line.starts_with(kInclude) || layer_of(line.substr(kInclude.size())).empty()) continue;
        ++includes;
        EXPECT_TRUE(may_include(file, line.substr(kInclude.size()))) << file << ": " << line;
      }
    }
  }
  EXPECT_GT(includes, 500);
}

}  // namespace
}  // namespace nimbell
