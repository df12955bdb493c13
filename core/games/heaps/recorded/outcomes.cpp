#include "core/games/heaps/outcomes.hpp"

#include "core/games/common/winners.hpp"
#include "core/games/heaps/comparison_messages.hpp"
#include "core/games/heaps/recorded/comparisons.hpp"

namespace nimbell::fimber {

trace::Comparison compare_outcomes(const RecordedHeaps& run) {
  const auto first_wins = [values = run.rules.values(), ending = run.rules.ending()](Pile pile) {
    values->reach(pile);
    return lone_pile_wins(*values, ending, pile);
  };
  const auto reason = [&](Pile pile) {
    const std::optional<Move> move = solve_under(run.rules, {{pile}}, false).move;
    if (move) return Text(msg::recorded::size_wins, pile, move->take, pile - move->take);
    return Text(first_wins(pile) ? msg::recorded::stuck_wins : msg::recorded::size_loses, pile);
  };
  const std::optional<Period> period = period_of_outcomes(run.values(), run.rules.ending());
  return trace::compare_winners(
      run.recorded_run, run.recording, run.input.piles.front(),
      {first_wins, reason, period ? period->length : 0, run.rules.game().answers});
}

}  // namespace nimbell::fimber
