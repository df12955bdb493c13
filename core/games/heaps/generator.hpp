#pragma once

#include <cstdint>
#include <optional>

#include "core/games/heaps/input.hpp"
#include "core/playground/generator.hpp"

namespace nimbell::fimber {

// Indices into generator.shapes. Winners and values are those of Fibonacci moves.
enum Heaps : std::uint8_t { RandomHeaps, FirstWins, SecondWins, LargestPiles, HighValues };

extern const Generator generator;

Input generate(const Recipe& recipe);

// The recipe that gives exactly this input, where one is found. Small inputs are not signed.
std::optional<Recipe> recipe_of(const Input& input);

}  // namespace nimbell::fimber
