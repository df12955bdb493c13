// The inputs that are measured, the same natively and in the browser.
#pragma once

#include <string>
#include <vector>

#include "core/games/halli_galli/solver.hpp"
#include "tests/support/inputs.hpp"

namespace nimbell::bench {

struct Case {
  std::string name;
  std::string text;
};

// Decks so small that the solver can never take a block, in a game that lasts all its steps.
inline halli_galli::Input nearly_empty() {
  for (Random random(1);;) {
    halli_galli::Input input = testing::random_deal(random, 5, 2'500'000);
    if (halli_galli::solve(input).steps == input.steps) return input;
  }
}

inline std::vector<Case> cases() {
  Random random(1);
  const auto cards = [&](std::size_t size, halli_galli::Step steps, std::string_view digits) {
    return write(testing::random_deal(random, size, steps, digits));
  };
  return {
      {"halli-galli", cards(30'000, 2'500'000, "12345")},
      {"halli-galli/never-rings", cards(30'000, 2'500'000, "12")},
      {"halli-galli/always-rings", cards(30'000, 2'500'000, "5")},
      {"halli-galli/nearly-empty", write(nearly_empty())},
      {"halli-galli/ten-times", cards(300'000, 25'000'000, "12345")},
      {"fimber", write(testing::random_piles(random, 100'000, 3'000'000))},
      {"fimber/ten-times", write(testing::random_piles(random, 1'000'000, 30'000'000))},
  };
}

}  // namespace nimbell::bench
