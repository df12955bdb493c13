// The pieces that the games' parts of a link share.
#pragma once

#include <optional>

#include "core/link/link.hpp"
#include "core/support/bit_stream.hpp"

namespace nimbell {

// A flag, and the recipe if there is one. Returns whether there was.
bool pack_recipe(const std::optional<Recipe>& recipe, BitWriter& out);
std::optional<Recipe> unpack_recipe(const Generator& generator, BitReader& in);

// The seating, the hints and the moves. `legal` is whether the moves obey the rules.
Result<void> pack_match(const Message& title, const Progress& progress, bool legal, BitWriter& out);
Progress unpack_play(BitReader& in);
Json describe_play(const Progress& progress, const Json& played);

}  // namespace nimbell
