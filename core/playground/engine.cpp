#include "core/playground/engine.hpp"

namespace nimbell {

Result<std::string> generate(const Problem& problem, const Order& order) {
  const auto recipe = read_order(problem.generator, order);
  if (!recipe) return std::unexpected(recipe.error());
  if (problem.engine.vet != nullptr) {
    if (const auto vetted = problem.engine.vet(*recipe); !vetted)
      return std::unexpected(vetted.error());
  }
  return problem.generator.make(*recipe);
}

}  // namespace nimbell
