#include "core/games/common/winners.hpp"

#include "core/games/common/table.hpp"
#include "core/input/scanner.hpp"
#include "core/messages/catalogue/recording.hpp"

namespace nimbell::trace {
namespace {

std::vector<Encoding> encodings_for(const WinnerRules& rules) {
  std::vector<Encoding> encodings;
  for (const auto& outcomes : {std::pair<Number, Number>{1, 0}, {0, 1}, {1, 2}, {2, 1}}) {
    const auto entry = [outcomes, wins = rules.first_wins](std::size_t size) {
      return wins(size) ? outcomes.first : outcomes.second;
    };
    encodings.push_back({entry, outcomes});
  }
  return encodings;
}

std::uint64_t size_in(const Trace& trace) {
  return numbers_in(trace.run.input).at(0);
}

Comparison compare_winners(const Trace& trace, const TableLayout& layout,
                           const WinnerRules& rules) {
  const std::uint64_t n = size_in(trace);
  const std::optional<Table> table = read_table(trace, layout, n);
  if (!table) return {};
  const bool is_wrong =
      trace.run.output != rules.answers.of(rules.first_wins(n) ? Side::First : Side::Second);
  // A table with some other meaning would not be wrong just where the answer is.
  const std::optional<Number> entry = table->entry_for(n);
  const bool has_right_entry = entry && entry == layout.encoding.entry(static_cast<std::size_t>(n));
  Comparison comparison = compare_table(trace, *table, is_wrong && !has_right_entry);
  if (comparison.difference)
    comparison.difference->by_rules = rules.reason(table->size_of(table->first_wrong.value_or(0)));
  if (has_right_entry && layout.is_usual)
    comparison.remark = {msg::recorded::table_is_right, Text::literal(layout.variable.name)};
  return comparison;
}

}  // namespace

Comparer recognise_winners(const Trace& telling, const WinnerRules& rules) {
  const auto layout =
      recognise_table(telling, {encodings_for(rules), 1, rules.answers}, size_in(telling));
  if (!layout) return {};
  return [layout = *layout, rules](const Trace& trace) {
    return compare_winners(trace, layout, rules);
  };
}

}  // namespace nimbell::trace
