#pragma once

#include "core/games/stone_towers/solver.hpp"
#include "core/playground/report.hpp"

namespace nimbell::stone_towers {

extern const Game game;

Report report(const Input& input, const Outcome& outcome);

Json to_json(Stone move);

// Why the player to move wins or loses, in a sentence. Some stones must be left.
Text explain(Standing standing);

}  // namespace nimbell::stone_towers
