#include "core/games/stone_towers/generator.hpp"

#include <algorithm>
#include <array>
#include <cassert>

#include "core/games/stone_towers/solver.hpp"
#include "core/playground/messages.hpp"
#include "core/support/random.hpp"

namespace nimbell::stone_towers {
namespace {

constexpr auto kShapes = std::to_array<Shape>({
    {"random", msg::shape_random},
    {"first-wins", msg::shape_first_wins},
    {"second-wins", msg::shape_second_wins},
});

}  // namespace

constinit const Generator generator{kShapes, kStones, nullptr, 20,
                                    [](const Recipe& recipe) { return write(generate(recipe)); }};

Input generate(const Recipe& recipe) {
  assert(generator.allows(recipe));
  Random random(recipe.seed);
  const std::uint64_t most =
      std::max<std::uint64_t>(recipe.size, recipe.shape == SecondWins ? 3 : 1);
  for (;;) {
    const Input input{random.between((most + 1) / 2, most)};
    if (recipe.shape == Either || solve(input).move.has_value() == (recipe.shape == FirstWins))
      return input;
  }
}

}  // namespace nimbell::stone_towers
