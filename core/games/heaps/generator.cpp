#include "core/games/heaps/generator.hpp"

#include <algorithm>
#include <array>
#include <cassert>

#include "core/games/heaps/signed_piles.hpp"
#include "core/playground/messages.hpp"
#include "core/support/random.hpp"

namespace nimbell::fimber {
namespace {

constexpr auto kShapes = std::to_array<Shape>({
    {"random", msg::shape_random},
    {"first-wins", msg::shape_first_wins},
    {"second-wins", msg::shape_second_wins},
    {"largest-piles", msg::shape_largest_piles},
    {"high-values", msg::shape_high_values},
});

constexpr Pile kLargest = kPileSize.judge_limit;

// Draws the last two piles again until the winner is right. One alone cannot always do it:
// among small piles the values 6 and 7 are the XOR of two others, and nobody's own.
Input with_winner(const Recipe& recipe, Random& random, bool first_wins) {
  Values values;
  values.reach(largest_for(recipe, kLargest));
  const auto draw = [&] { return random.between(1, largest_for(recipe, kLargest)); };
  Input input = pile_up(recipe, draw);
  Value total = 0;
  for (const Pile pile : input.piles) total ^= values.of(pile);

  while ((total != 0) != first_wins) {
    for (Pile& pile : std::span(input.piles).last(std::min<std::size_t>(input.piles.size(), 2))) {
      total ^= values.of(pile);
      pile = draw();
      total ^= values.of(pile);
    }
  }
  return input;
}

Input high_values(const Recipe& recipe, Random& random) {
  constexpr Value kHigh = 12;
  Values values;
  values.reach(kLargest);
  std::vector<Pile> high;
  for (Pile pile = 1; pile <= kLargest; ++pile) {
    if (values.of(pile) >= kHigh) high.push_back(pile);
  }
  return pile_up(recipe, [&] { return high[random.below(high.size())]; });
}

}  // namespace

constinit const Generator generator{kShapes, kPileCount, nullptr, 5,
                                    [](const Recipe& recipe) { return write(generate(recipe)); }};

Input generate(const Recipe& recipe) {
  assert(generator.allows(recipe));
  Random random(recipe.seed);
  switch (recipe.shape) {
    case FirstWins:
    case SecondWins: return with_winner(recipe, random, recipe.shape == FirstWins);
    case LargestPiles: {
      Input input = pile_up(recipe, [&] { return random.between(kLargest - 1000, kLargest); });
      input.piles.back() = kLargest;
      return input;
    }
    case HighValues: return high_values(recipe, random);
    default:
      return pile_up(recipe, [&] { return random.between(1, largest_for(recipe, kLargest)); });
  }
}

std::optional<Recipe> recipe_of(const Input& input) {
  const std::optional<Recipe> recipe = recipe_spelt_by(input, generator);
  return recipe && generate(*recipe) == input ? recipe : std::nullopt;
}

}  // namespace nimbell::fimber
