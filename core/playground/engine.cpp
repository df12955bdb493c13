#include "core/playground/engine.hpp"

namespace nimbell {

Result<std::string> generate(const Game& game, const Order& order) {
  const auto recipe = read_order(game.generator, order);
  if (!recipe) return std::unexpected(recipe.error());
  if (game.engine.vet != nullptr) {
    if (const auto vetted = game.engine.vet(*recipe); !vetted)
      return std::unexpected(vetted.error());
  }
  return game.generator.make(*recipe);
}

}  // namespace nimbell
