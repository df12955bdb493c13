// core/library/ is what the released headers declare, written over problems and engines.
// There a problem is a Game, and a variant is its `moves`.
#pragma once

#include "core/link/codec.hpp"
#include "core/playground/game.hpp"
#include "core/playground/report.hpp"

namespace nimbell {

const Game& game_of(const Problem& problem);

// The game must be one of games(), or a copy of one.
const Problem& problem_of(const Game& game);

Link released(LinkContents contents);

}  // namespace nimbell
