#include "core/playground/variant.hpp"

#include <utility>

#include "core/messages/catalogue/reading.hpp"

namespace nimbell {

Result<Variant> Variant::of(const Game& game, std::string_view variant) {
  Variant made(game);
  if (variant.empty()) return made;
  if (!game.allows_variants) return failure("bad_moves", Text(msg::no_move_sets, game.title));
  auto own_rules = game.engine.own_rules(game, variant);
  if (!own_rules) return std::unexpected(own_rules.error());
  if (own_rules->variant.empty()) return made;

  made.own_rules_ = std::make_shared<const OwnRules>(std::move(*own_rules));
  const auto varied = std::make_shared<Game>(game);
  varied->parameters = made.own_rules_->variant;
  varied->bounds = made.own_rules_->bounds;
  varied->mistakes = {};
  made.varied_ = varied;
  made.game_ = varied.get();
  return made;
}

}  // namespace nimbell
