// A generated input spells its own shape and seed in the low bits of a few of its numbers.
//
// So the text alone leads back to its recipe, and gets a short link however it has travelled:
// through a pipe, a file or the clipboard. A recipe found this way is only a guess until the
// input has been made again and compared.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/playground/generator.hpp"

namespace nimbell {

using Signature = std::array<std::uint8_t, 10>;

Signature signature_of(const Recipe& recipe);

// The recipe with the signature's shape and seed. Nothing for nearly every input that is unsigned.
std::optional<Recipe> signed_recipe(const Signature& signature, std::uint64_t size,
                                    std::uint64_t steps);

// Draws until the bits under `mask` are as wanted, which keeps a number true to its shape.
template <class Draw>
auto draw_with_bits(Draw draw, unsigned mask, unsigned wanted) {
  for (;;) {
    const auto number = draw();
    if ((number & mask) == wanted) return number;
  }
}

}  // namespace nimbell
