#pragma once

#include "core/game.hpp"
#include "core/stone_towers/solver.hpp"

namespace nimbell::stone_towers {

extern const Game game;

Report report(const Input& input, const Outcome& outcome);

Json to_json(Stone move);

// Why the player to move wins or loses, in a sentence. Some stones must be left.
Text explain(Standing standing);

}  // namespace nimbell::stone_towers
