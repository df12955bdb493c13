// Inputs made from a recipe.
//
// Links hold recipes, so a recipe gives the same bytes for ever. To change a shape, add another.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "core/input/reader.hpp"

namespace nimbell {

struct Recipe {
  std::size_t shape = 0;  // an index into the game's shapes
  std::uint64_t size = 0;
  std::uint64_t steps = 0;  // 0 in a game that has none
  std::uint64_t seed = 0;

  bool operator==(const Recipe&) const = default;
};

struct Shape {
  std::string_view id;
  const Message& title;
};

struct Generator {
  std::span<const Shape> shapes;  // "random" comes first
  const Field& size;
  const Field* steps;  // null in a game that has none
  std::uint64_t usual_size;

  // The recipe must be one that allows() accepts.
  std::string (*make)(const Recipe&);

  bool allows(const Recipe& recipe) const;
};

// A recipe as a user types it. Whatever is empty gets its usual value.
struct Order {
  std::string shape{};
  std::string size{};
  std::string steps{};
  std::string seed{};
};

Result<Recipe> read_order(const Generator& generator, const Order& order);

}  // namespace nimbell
