#include <algorithm>
#include <utility>

#include "core/games/heaps/comparison_messages.hpp"
#include "core/games/heaps/recorded/comparisons.hpp"
#include "core/games/heaps/recorded/move_list.hpp"
#include "core/messages/catalogue/recording.hpp"

namespace nimbell::fimber {
namespace {

std::vector<trace::Encoding> encodings_of(const std::shared_ptr<Values>& values) {
  const auto value = [values](std::size_t pile) {
    values->reach(pile);
    return static_cast<trace::Number>(values->of(pile));
  };
  const auto outcomes_as = [&](trace::Number win, trace::Number loss) {
    return trace::Encoding{[=](std::size_t pile) { return value(pile) != 0 ? win : loss; },
                           {{win, loss}}};
  };
  // It leaves 0 to stand for an entry that is not yet known.
  const trace::Encoding one_higher{[=](std::size_t pile) { return value(pile) + 1; }};
  return {{value}, outcomes_as(1, 0), outcomes_as(0, 1), one_higher};
}

// What each move from a pile leaves.
std::vector<Value> values_reached(Pile pile, const Values& values) {
  const MoveSet& moves = values.moves();
  std::vector<Value> reached(static_cast<std::size_t>(moves.count_up_to(pile)));
  for (std::size_t index = 0; index < reached.size(); ++index) {
    reached[index] = moves.kind() == MoveSet::Kind::Split
                         ? values.of(index) ^ values.of(pile - 2 - index)
                         : values.of(pile - moves.nth(index, pile));
  }
  return reached;
}

Text mex_in_words(Pile pile, const Values& values) {
  const std::vector<Value> reached = values_reached(pile, values);
  if (reached.empty()) return {msg::recorded::no_move, pile};
  const Text left = Text::join({reached.begin(), reached.end()}, ", ");
  if (values.moves().kind() == MoveSet::Kind::Split)
    return {msg::recorded::mex_of_splits, pile, pile - 2, left, values.of(pile)};
  const auto takes = values.moves().takes_up_to(pile);
  return {msg::recorded::mex_is, pile, Text::join({takes.begin(), takes.end()}, ", "), left,
          values.of(pile)};
}

trace::Comparison compare_values(const RecordedHeaps& run, const trace::TableLayout& layout,
                                 const std::optional<trace::Variable>& move_list) {
  const std::optional<trace::Table> table = read_table(run.trace, layout, run.largest_pile());
  if (!table) return {};
  trace::Comparison comparison = compare_table(run.trace, *table, run.is_wrong());
  if (std::optional<trace::Difference>& difference = comparison.difference) {
    difference->by_rules =
        mex_in_words(table->size_of(table->first_wrong.value_or(0)), run.values());
    if (move_list)
      look_at_move_list(*difference, run.trace.recording, *move_list, *table, run.rules.moves());
  } else if (layout.is_usual && table->entry_for(run.largest_pile())) {
    comparison.remark = {msg::recorded::table_is_right, Text::literal(layout.variable.name)};
  }
  return comparison;
}

}  // namespace

trace::Comparer recognise_values(const RecordedHeaps& telling) {
  const auto layout = recognise_table(telling.trace, {encodings_of(telling.rules.values())},
                                      telling.largest_pile());
  if (!layout) return {};
  const MoveSet& moves = telling.rules.moves();
  const auto move_list = moves.kind() == MoveSet::Kind::Split
                             ? std::nullopt
                             : recognise_move_list(telling.trace.recording, *layout, moves);
  return [&rules = telling.rules, layout = *layout, move_list](const trace::Trace& trace) {
    return compare_values({rules, trace}, layout, move_list);
  };
}

}  // namespace nimbell::fimber
