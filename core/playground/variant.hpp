// A problem under a user's own rules, which programs are checked against as they are against any.
#pragma once

#include <memory>
#include <string_view>

#include "core/playground/engine.hpp"

namespace nimbell {

class Variant {
 public:
  // An empty variant stands for the problem's own rules.
  static Result<Variant> of(const Problem& problem, std::string_view variant);

  // It lasts as long as any copy of this does.
  const Problem& problem() const { return *problem_; }

  // Null where the rules come to the problem's own.
  const OwnRules* own_rules() const { return own_rules_.get(); }

  // With the problem's own rules.
  Variant(const Problem& problem) : problem_(&problem) {}

 private:
  const Problem* problem_;
  std::shared_ptr<const OwnRules> own_rules_;
  std::shared_ptr<const Problem> varied_;
};

}  // namespace nimbell
