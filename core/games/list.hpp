// Every problem, in the order in which users see them.
#pragma once

#include <array>

#include "core/games/halli_galli/game.hpp"
#include "core/games/heaps/fimber.hpp"
#include "core/games/heaps/series/large_stone_games.hpp"
#include "core/games/heaps/series/nim_games.hpp"
#include "core/games/heaps/series/polygon.hpp"
#include "core/games/heaps/series/stone_games.hpp"
#include "core/games/stone_towers/game.hpp"

namespace nimbell {

inline constexpr std::array kProblems{&kHalliGalli, &kFimber,     &kStoneTowers, &kStoneGame,
                                      &kStoneGame2, &kStoneGame3, &kStoneGame4,  &kStoneGame5,
                                      &kStoneGame6, &kStoneGame7, &kNim,         &kNimMoves,
                                      &kMisereNim,  &kOddEvenNim, &kPolygon};

}  // namespace nimbell
