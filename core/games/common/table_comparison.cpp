// A table's pictures, and its difference in words.
#include <algorithm>
#include <memory>
#include <ranges>
#include <utility>

#include "core/games/common/table.hpp"
#include "core/messages/catalogue/recording.hpp"

namespace nimbell::trace {
namespace {

Place place_of(const Table& table, std::size_t index) {
  return {table.variable.depth, table.variable.name, index};
}

Picture picture_up_to(const Table& table, std::size_t last) {
  const auto first = static_cast<std::size_t>(
      std::ranges::find_if(table.entries, [](const auto& entry) { return entry.has_value(); }) -
      table.entries.begin());
  Strip strip{msg::recorded::table, table.variable.name};
  for (std::size_t index = first; index <= last; ++index) {
    // An entry that is not judged is shown as neither's.
    const std::optional<Number> entry = table.entries[index];
    strip.rules.push_back(entry ? table.as_written(table.right_entry(index)) : "");
    strip.program.push_back(entry ? table.as_written(*entry) : "");
  }
  return {.title = {msg::recorded::up_to_entry, Text::literal(place_of(table, last).spelt())},
          .strips = {std::move(strip)},
          .first_index = first};
}

Picture picture_at(const Table& table, TraceIndex trace_step) {
  std::optional<std::size_t> last;
  for (std::size_t index = 0; index < table.entries.size(); ++index) {
    if (table.entries[index] && table.written_at[index] && table.written_at[index] <= trace_step)
      last = index;
  }
  if (last) return picture_up_to(table, *last);
  return {.title = msg::recorded::no_entry_yet,
          .strips = {{msg::recorded::table, table.variable.name}},
          .first_index = 0};
}

// Where the wrong entry is last put to use, or else the end.
TraceIndex last_use(const Trace& trace, const Place& place, TraceIndex since) {
  for (const Execution& execution : trace.graph.executions() | std::views::reverse) {
    if (execution.first > since && std::ranges::count(execution.reads, place, &Read::place) > 0)
      return execution.first;
  }
  return trace.recording.trace_steps.size() - 1;
}

Difference difference_in(const Trace& trace, const Table& table, std::size_t wrong) {
  const Place place = place_of(table, wrong);
  const Text name = Text::literal(place.spelt());
  const std::optional<TraceIndex> written = table.written_at[wrong];
  const TraceIndex since = written.value_or(table.made_at);
  const TraceIndex until = last_use(trace, place, since);
  return {.trace_step = written.value_or(until),
          .headline = {msg::recorded::table_differs, name},
          .by_program = {msg::recorded::has_entry, name,
                         Text::literal(table.as_written(table.entries[wrong].value_or(0))),
                         Text::literal(table.as_written(table.right_entry(wrong)))},
          .picture = picture_up_to(table, wrong),
          .effect = Effect{{place}, since, until, written.has_value()}};
}

}  // namespace

Comparison compare_table(const Trace& trace, const Table& table, bool may_differ) {
  Comparison comparison;
  for (std::size_t index = 0; index < table.entries.size(); ++index) {
    if (const auto trace_step = table.written_at[index]; trace_step && table.entries[index])
      comparison.steps.push_back(*trace_step);
  }
  std::ranges::sort(comparison.steps);
  const auto kept = std::make_shared<const Table>(table);
  comparison.picture_at = [kept](TraceIndex trace_step) { return picture_at(*kept, trace_step); };
  if (may_differ && table.first_wrong)
    comparison.difference = difference_in(trace, table, *table.first_wrong);
  if (!table.is_usual && !comparison.difference) return comparison;

  comparison.is_right = [kept](const Place& place, TraceIndex /*trace_step*/) {
    const std::size_t index = place.cell.value_or(SIZE_MAX);
    return index < kept->entries.size() && place == place_of(*kept, index) &&
           kept->entries[index] && kept->entries[index] == kept->right_entry(index);
  };
  return comparison;
}

}  // namespace nimbell::trace
