// A problem under a user's own rules, which programs are checked against as they are against any.
#pragma once

#include <memory>
#include <string_view>

#include "core/playground/engine.hpp"

namespace nimbell {

class Variant {
 public:
  // An empty variant stands for the problem's own rules.
  static Result<Variant> of(const Game& game, std::string_view variant);

  // It lasts as long as any copy of this does.
  const Game& game() const { return *game_; }

  // Null where the rules come to the problem's own.
  const OwnRules* own_rules() const { return own_rules_.get(); }

  // With the problem's own rules.
  Variant(const Game& game) : game_(&game) {}

 private:
  const Game* game_;
  std::shared_ptr<const OwnRules> own_rules_;
  std::shared_ptr<const Game> varied_;
};

}  // namespace nimbell
