#pragma once

#include <cstdint>
#include <optional>

#include "core/generate/generator.hpp"
#include "core/halli_galli/input.hpp"

namespace nimbell::halli_galli {

// Indices into generator.shapes.
enum Deal : std::uint8_t { RandomDeal, CloseRace, NoBells, AllBells, LongGrounds, LastCard };

extern const Generator generator;

Input generate(const Recipe& recipe);

// The recipe that gives exactly this input, where one is found. Small inputs are not signed.
std::optional<Recipe> recipe_of(const Input& input);

}  // namespace nimbell::halli_galli
