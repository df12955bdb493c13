#include "core/games/stone_towers/comparison.hpp"

#include "core/games/common/winners.hpp"
#include "core/games/stone_towers/comparison_messages.hpp"
#include "core/games/stone_towers/solver.hpp"

namespace nimbell::stone_towers {

recording::Comparison compare(const Problem& problem, const recording::Evidence& evidence,
                              const recording::Recording& recording) {
  const auto reason = [](Stone stones) {
    const std::optional<Stone> move = solve({stones}).move;
    return move ? Text(msg::recorded::opener_wins, stones, *move)
                : Text(msg::recorded::opener_loses, stones);
  };
  return compare_winners(
      evidence, recording, parse_tidy(evidence.input, read).stones,
      {.first_wins = [](Stone stones) { return solve({stones}).move.has_value(); },
       .reason = reason,
       .period = 4,
       .answers = problem.answers});
}

std::vector<std::string> telling_inputs() {
  std::vector<std::string> inputs;
  for (Stone stones = 12; stones < 36; ++stones) inputs.push_back(write(Input{stones}));
  return inputs;
}

}  // namespace nimbell::stone_towers
