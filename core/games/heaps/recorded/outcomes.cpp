#include "core/games/heaps/outcomes.hpp"

#include "core/games/common/winners.hpp"
#include "core/games/heaps/comparison_messages.hpp"
#include "core/games/heaps/recorded/comparisons.hpp"

namespace nimbell::fimber {

trace::Comparer recognise_outcomes(const RecordedHeaps& telling) {
  const HeapRules& rules = telling.rules;
  const auto first_wins = [values = rules.values(), ending = rules.ending()](Pile pile) {
    values->reach(pile);
    return lone_pile_wins(*values, ending, pile);
  };
  const auto reason = [&rules, first_wins](Pile pile) {
    const std::optional<Move> move = solve_under(rules, {{pile}}, false).move;
    if (move) return Text(msg::recorded::size_wins, pile, move->take, pile - move->take);
    return Text(first_wins(pile) ? msg::recorded::stuck_wins : msg::recorded::size_loses, pile);
  };
  return trace::recognise_winners(telling.trace, {first_wins, reason, rules.game().answers});
}

}  // namespace nimbell::fimber
