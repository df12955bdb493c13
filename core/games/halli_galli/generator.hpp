#pragma once

#include <cstdint>
#include <optional>

#include "core/games/halli_galli/input.hpp"
#include "core/playground/generator.hpp"

namespace nimbell::halli_galli {

// Indices into generator.shapes.
enum Deal : std::uint8_t { RandomDeal, CloseRace, NoBells, AllBells, LongGrounds, LastCard };

extern const Generator generator;

Input generate(const Recipe& recipe);

// The recipe that gives exactly this input, where one is found. Small inputs are not signed.
std::optional<Recipe> recipe_of(const Input& input);

}  // namespace nimbell::halli_galli
