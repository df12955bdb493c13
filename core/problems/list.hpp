// Every problem, in the order in which users see them.
#pragma once

#include <array>

#include "core/problems/fimber.hpp"
#include "core/problems/halli_galli.hpp"
#include "core/problems/large_stone_games.hpp"
#include "core/problems/nim_games.hpp"
#include "core/problems/polygon.hpp"
#include "core/problems/stone_games.hpp"
#include "core/problems/stone_towers.hpp"

namespace nimbell {

inline constexpr std::array kProblems{&kHalliGalli, &kFimber,     &kStoneTowers, &kStoneGame,
                                      &kStoneGame2, &kStoneGame3, &kStoneGame4,  &kStoneGame5,
                                      &kStoneGame6, &kStoneGame7, &kNim,         &kNimMoves,
                                      &kMisereNim,  &kOddEvenNim, &kPolygon};

}  // namespace nimbell
