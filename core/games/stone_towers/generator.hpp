#pragma once

#include <cstdint>

#include "core/games/stone_towers/input.hpp"
#include "core/playground/generator.hpp"

namespace nimbell::stone_towers {

// Indices into generator.shapes.
enum Winner : std::uint8_t { Either, FirstWins, SecondWins };

extern const Generator generator;

// N is from half the recipe's size up to all of it, or 3 where the second player needs that to win.
Input generate(const Recipe& recipe);

}  // namespace nimbell::stone_towers
