// Halli Galli as the checker sees it.
#pragma once

#include "core/games/common/game_problem.hpp"

namespace nimbell::halli_galli {

class DealProblem final : public GameProblem {
 public:
  using GameProblem::GameProblem;

  std::unique_ptr<GameInput> parse(std::string_view text) override;
  std::vector<std::string> probes(std::uint64_t seed) override;

  // In suite.cpp. They are in the order of their effort.
  std::vector<check::Test> tests(std::uint64_t seed) override;

  // In comparison.cpp.
  trace::Comparer recognise(const trace::Trace& telling) override;
  std::vector<std::string> telling_inputs() override;
};

}  // namespace nimbell::halli_galli
