// What the checker asks about the piles of one heap problem.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/games/heaps/mistakes.hpp"
#include "core/games/heaps/series/mistakes.hpp"

namespace nimbell::fimber {

class AnswerKey {
 public:
  explicit AnswerKey(const Game& game) : rules_(game), series_(rules_) {}
  AnswerKey(const AnswerKey&) = delete;
  AnswerKey& operator=(const AnswerKey&) = delete;

  const HeapRules& rules() const { return rules_; }
  bool is_searched() const { return rules_.method_for(2) == Method::Search; }

  std::string_view answer(const Input& input, check::MistakeSet mistakes);

  // Of a textbook solution, once it has read the input.
  std::uint64_t effort(const Input& input) const;

  bool judge_may_send(const Input& input) const;

 private:
  HeapRules rules_;
  MistakenSolver fimbers_;
  SeriesSolver series_;
};

}  // namespace nimbell::fimber
