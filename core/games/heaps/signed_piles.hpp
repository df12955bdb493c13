// Generated piles spell their recipe in the low byte of each of the first ten.
#pragma once

#include <cstddef>
#include <optional>

#include "core/games/common/signature.hpp"
#include "core/games/heaps/input.hpp"

namespace nimbell::fimber {

inline constexpr std::size_t kFewestSigned = 12;

// A handful of piles is for playing by hand, so they are kept small.
constexpr Pile largest_for(const Recipe& recipe, Pile bound) {
  return recipe.size < kFewestSigned ? 30 : bound;
}

template <class Draw>
Input pile_up(const Recipe& recipe, Draw draw) {
  Input input;
  if (recipe.size >= kFewestSigned) {
    for (const unsigned byte : signature_of(recipe))
      input.piles.push_back(draw_with_bits(draw, 0xFF, byte));
  }
  while (input.piles.size() < recipe.size) input.piles.push_back(draw());
  return input;
}

// It is only a guess, until the input has been made again.
inline std::optional<Recipe> recipe_spelt_by(const Input& input, const Generator& maker) {
  if (input.piles.size() < kFewestSigned) return std::nullopt;
  Signature signature{};
  for (std::size_t i = 0; i < signature.size(); ++i)
    signature.at(i) = static_cast<std::uint8_t>(input.piles[i]);
  const std::optional<Recipe> recipe = signed_recipe(signature, input.piles.size(), 0);
  return recipe && maker.allows(*recipe) ? recipe : std::nullopt;
}

}  // namespace nimbell::fimber
