#include "core/games/heaps/series/generator.hpp"

#include <algorithm>
#include <cassert>

#include "core/games/heaps/generator.hpp"
#include "core/games/heaps/signed_piles.hpp"
#include "core/games/heaps/solution.hpp"
#include "core/support/random.hpp"

namespace nimbell::fimber {
namespace {

bool has_shape(const HeapRules& rules, const Input& input, const Recipe& recipe) {
  return recipe.shape == RandomHeaps ||
         solve_under(rules, input, false).first_wins == (recipe.shape == FirstWins);
}

Input one_pile(const HeapRules& rules, const Recipe& recipe, Random& random) {
  const Pile least = rules.game().bounds.least_value;
  const Pile most = std::max(recipe.size, least);
  const Pile drawn = random.between(std::max((most + 1) / 2, least), most);
  Pile pile = drawn;
  while (pile >= least && !has_shape(rules, {{pile}}, recipe)) --pile;
  if (pile >= least) return {{pile}};
  for (pile = drawn; !has_shape(rules, {{pile}}, recipe);) ++pile;
  return {{pile}};
}

// The last two piles are drawn again until the winner is right, the very last to balance the rest.
Input many_piles(const HeapRules& rules, const Recipe& recipe, Random& random) {
  const Pile largest = largest_for(recipe, rules.game().bounds.value);
  const auto draw = [&] { return random.between(1, largest); };
  Input input = pile_up(recipe, draw);
  std::vector<Pile>& piles = input.piles;
  if (recipe.shape == SecondWins && piles.size() == 1) piles.push_back(draw());

  while (!has_shape(rules, input, recipe)) {
    for (Pile& pile : std::span(piles).last(std::min<std::size_t>(piles.size(), 2))) pile = draw();
    if (recipe.shape != SecondWins) continue;
    const Value rest = solve_under(rules, input, false).total ^ rules.values()->of(piles.back());
    piles.back() = std::clamp<Pile>(rules.moves().smallest_allowing(rest), 1, largest);
  }
  return input;
}

}  // namespace

Input generate(const Game& game, const Recipe& recipe) {
  assert(game.generator.allows(recipe));
  if (&game.generator == &generator) return generate(recipe);
  const HeapRules rules(game);
  Random random(recipe.seed);
  return rules.has_one_pile() ? one_pile(rules, recipe, random) : many_piles(rules, recipe, random);
}

std::optional<Recipe> recipe_of(const Game& game, const Input& input) {
  const std::optional<Recipe> recipe = recipe_spelt_by(input, game.generator);
  return recipe && generate(game, *recipe) == input ? recipe : std::nullopt;
}

std::string generated_text(const Game& game, const Recipe& recipe) {
  return HeapRules(game).write(generate(game, recipe));
}

}  // namespace nimbell::fimber
