// The heap games: Fimber, the Stone games, the Nims and the polygon. Their namespace has the name
// of the first, under which the library offers fimber::Position.
#pragma once

#include <array>
#include <memory>

#include "core/games/common/game_problem.hpp"
#include "core/games/heaps/fimber.hpp"
#include "core/games/heaps/series/large_stone_games.hpp"
#include "core/games/heaps/series/nim_games.hpp"
#include "core/games/heaps/series/polygon.hpp"
#include "core/games/heaps/series/stone_games.hpp"

namespace nimbell::fimber {

std::unique_ptr<GameProblem> problem_for(const Variant& variant);

inline constexpr std::array kMembers{
    &kFimber,     &kStoneGame, &kStoneGame2, &kStoneGame3, &kStoneGame4, &kStoneGame5, &kStoneGame6,
    &kStoneGame7, &kNim,       &kNimMoves,   &kMisereNim,  &kOddEvenNim, &kPolygon};
inline constexpr Family kFamily{kMembers, problem_for};

}  // namespace nimbell::fimber
