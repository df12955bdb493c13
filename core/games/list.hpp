// Every built-in game.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <span>

#include "core/games/halli_galli/game.hpp"
#include "core/games/heaps/games.hpp"
#include "core/games/stone_towers/game.hpp"

namespace nimbell {

// A line for each folder.
inline constexpr std::array kFamilies{
    halli_galli::kFamily,
    fimber::kFamily,
    stone_towers::kFamily,
};

// In the order in which users see them: by chapter, and then as listed.
inline constexpr auto kGames = [] {
  constexpr std::size_t kCount = [] {
    std::size_t count = 0;
    for (const Family& family : kFamilies) count += family.games.size();
    return count;
  }();
  std::array<const Game*, kCount> games{};
  for (std::size_t chapter = 0, done = 0; done < kCount; ++chapter) {
    for (const Family& family : kFamilies) {
      for (const Game* game : family.games) {
        if (game->chapter == static_cast<Chapter>(chapter)) games.at(done++) = game;
      }
    }
  }
  return games;
}();

// For any game of a listed engine.
inline std::unique_ptr<GameProblem> problem_for(const Variant& variant) {
  for (const Family& family : kFamilies) {
    if (family.games[0]->engine.id == variant.game().engine.id) return family.problem_for(variant);
  }
  return nullptr;
}

// The files of each folder's models/, which a student is offered after a pass. Unlike the textbook
// solutions, they are there to be read. Only the page's module for marking has them.
std::span<const EmbeddedFile> model_files();

}  // namespace nimbell
