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
  const Pile least = rules.problem().bounds.least_value;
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
  const Pile largest = largest_for(recipe, rules.problem().bounds.value);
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

Input generate(const Problem& problem, const Recipe& recipe) {
  assert(problem.generator.allows(recipe));
  if (&problem.generator == &generator) return generate(recipe);
  const HeapRules rules(problem);
  Random random(recipe.seed);
  return rules.has_one_pile() ? one_pile(rules, recipe, random) : many_piles(rules, recipe, random);
}

std::optional<Recipe> recipe_of(const Problem& problem, const Input& input) {
  const std::optional<Recipe> recipe = recipe_spelt_by(input, problem.generator);
  return recipe && generate(problem, *recipe) == input ? recipe : std::nullopt;
}

std::string generated_text(const Problem& problem, const Recipe& recipe) {
  return HeapRules(problem).write(generate(problem, recipe));
}

}  // namespace nimbell::fimber
