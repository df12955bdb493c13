// A game's part of a link, and the pieces that the games' parts share.
#pragma once

#include <optional>

#include "core/link/link.hpp"
#include "core/support/bit_stream.hpp"

namespace nimbell {

struct Packing {
  // `source` is the link's text.
  Result<void> (*pack)(const Source& source, const Link& link, BitWriter& out);

  // Fills in the text, the moves and the progress, or leaves `in` failed.
  void (*unpack)(BitReader& in, Link& link);

  // The fields of the progress that this game has.
  Json (*describe)(const Progress& progress);
};

// A flag, and the recipe if there is one. Returns whether there was.
bool pack_recipe(const std::optional<Recipe>& recipe, BitWriter& out);
std::optional<Recipe> unpack_recipe(const Generator& generator, BitReader& in);

// The seating, the hints and the moves. `legal` is whether the moves obey the rules.
Result<void> pack_play(const Link& link, bool legal, BitWriter& out);
Progress unpack_play(BitReader& in);
Json describe_play(const Progress& progress, const Json& played);

}  // namespace nimbell
