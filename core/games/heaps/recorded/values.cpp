#include <algorithm>
#include <set>
#include <utility>

#include "core/games/heaps/comparison_messages.hpp"
#include "core/games/heaps/recorded/comparisons.hpp"
#include "core/games/heaps/recorded/entry_causes.hpp"
#include "core/games/heaps/recorded/total_causes.hpp"
#include "core/messages/catalogue/recording.hpp"
#include "core/trace/output.hpp"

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

// The moves from the pile of the wrong entry, and a cause that is nearer than the entry itself.
void explain(trace::Difference& difference, const RecordedHeaps& run, const trace::Table& table) {
  const Pile pile = table.size_of(table.first_wrong.value_or(0));
  difference.by_rules = mex_in_words(pile, run.values());

  const std::vector<Value> reached = values_reached(pile, run.values());
  std::optional<EntryCause> cause = fault_in_moves(run.recording, table, run.rules.moves());
  if (!cause) cause = fault_in_marks(run.recording, table, {reached.begin(), reached.end()});
  if (!cause) return;
  difference.by_program = Text::join({cause->words, difference.by_program}, " ");
  difference.trace_step = cause->trace_step.value_or(difference.trace_step);
  relocate(difference, table, std::move(cause->lines));
}

// The table is right, and has every pile.
std::optional<trace::Difference> difference_after(const trace::Table& table,
                                                  const RecordedHeaps& run) {
  if (!run.has_few_small_piles() || run.rules.game().answers.is_count()) return std::nullopt;
  const std::vector<trace::Number> values = run.pile_values();
  const Text output = excerpt(run.recorded_run.output);
  Text by_rules{msg::recorded::values_combine, Text::join({values.begin(), values.end()}, ", "),
                run.solution.total};
  Text by_program{msg::recorded::chooses_word, output};
  trace::TraceIndex since = std::ranges::max(table.written_at).value_or(0);
  std::optional<trace::TraceIndex> trace_step;

  if (run.rules.has_one_pile()) {
    // A table that is read the other way up may be the slip itself.
    if (table.encoding.outcomes) return std::nullopt;
    by_rules = reason_for(run.rules, run.input, run.solution);
  } else if (const auto total = find_total(run.recording, since, run.pile_sizes(), values);
             !total) {
    return std::nullopt;
  } else if (total->fault.empty()) {
    const Text name = Text::literal(run.recording.variables[total->variable].name);
    by_program = {msg::recorded::total_misread, name, run.solution.total, output};
    since = total->trace_step;
  } else {
    by_program = total->fault;
    trace_step = total->trace_step;
  }
  if (!trace_step) trace_step = choice_of_word(run.recording, run.recorded_run.output, since);
  if (!trace_step) return std::nullopt;
  const std::vector<trace::Line> lines = run.recording.lines_at(*trace_step);
  return trace::Difference{
      .trace_step = *trace_step,
      .lines = lines,
      .headline = {msg::recorded::table_right_until, Text::literal(std::to_string(lines[0]))},
      .by_rules = by_rules,
      .by_program = by_program,
      .picture = picture_up_to(table, table.entries.size() - 1)};
}

}  // namespace

trace::Comparison compare_values(const RecordedHeaps& run) {
  const std::vector<Pile>& piles = run.input.piles;
  const auto gives_wrong_answer = [&](const trace::Table& table) {
    trace::Number own = 0;
    for (const Pile pile : piles)
      own ^= table.entry_for(pile).value_or(static_cast<trace::Number>(run.values().of(pile)));
    return run.is_wrong() && !table.encoding.outcomes && (own != 0) != run.solution.first_wins;
  };
  const auto table = find_table(run.recording, {.source = run.recorded_run.source,
                                                .encodings = encodings_of(run.rules.values()),
                                                .numbers_in_input = piles.size() + 1,
                                                .gives_wrong_answer = gives_wrong_answer});
  if (!table) return {.remark = msg::recorded::unrecognised};

  trace::Comparison comparison = compare_table(run.recording, *table, run.is_wrong());
  std::optional<trace::Difference>& difference = comparison.difference;
  if (difference) {
    explain(*difference, run, *table);
    return comparison;
  }
  const Pile largest = std::ranges::max(piles);
  comparison.remark = remark_on(*table, largest);
  if (!run.is_wrong()) return comparison;
  if (table->entry_for(largest)) {
    difference = difference_after(*table, run);
  } else {
    difference = loop_one_short(run.recorded_run, run.recording, *table, largest);
    if (difference) difference->by_rules = mex_in_words(largest, run.values());
  }
  return comparison;
}

}  // namespace nimbell::fimber
