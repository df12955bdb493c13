#include "core/playground/variant.hpp"

#include <utility>

#include "core/messages/catalogue/reading.hpp"

namespace nimbell {

Result<Variant> Variant::of(const Problem& problem, std::string_view variant) {
  Variant made(problem);
  if (variant.empty()) return made;
  if (!problem.allows_variants) return failure("bad_moves", Text(msg::no_move_sets, problem.title));
  auto own_rules = problem.engine.own_rules(problem, variant);
  if (!own_rules) return std::unexpected(own_rules.error());
  if (own_rules->variant.empty()) return made;

  made.own_rules_ = std::make_shared<const OwnRules>(std::move(*own_rules));
  const auto varied = std::make_shared<Problem>(problem);
  varied->parameters = made.own_rules_->variant;
  varied->bounds = made.own_rules_->bounds;
  varied->mistakes = {};
  made.varied_ = varied;
  made.problem_ = varied.get();
  return made;
}

}  // namespace nimbell
