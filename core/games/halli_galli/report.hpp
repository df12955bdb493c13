#pragma once

#include "core/games/halli_galli/rules.hpp"
#include "core/playground/report.hpp"

namespace nimbell::halli_galli {

extern const Game game;

// "Do" or "Su", in the player's colour.
Text name_of(Player player);

Report report(const Input& input, const Outcome& outcome);

}  // namespace nimbell::halli_galli
