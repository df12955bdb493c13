// A table's pictures, and its difference in words.
#include <algorithm>
#include <memory>
#include <span>
#include <utility>

#include "core/games/common/table.hpp"
#include "core/messages/catalogue/recording.hpp"
#include "core/trace/source_lines.hpp"

namespace nimbell::trace {
namespace {

std::string entry_name(const Table& table, std::size_t index) {
  return table.name + '[' + std::to_string(index) + ']';
}

Difference difference_in(const Recording& recording, const Table& table, std::size_t wrong) {
  Difference difference{.picture = picture_up_to(table, wrong)};
  difference.by_program = {msg::recorded::has_entry, Text::literal(entry_name(table, wrong)),
                           Text::literal(table.as_written(table.entries[wrong].value_or(0))),
                           Text::literal(table.as_written(table.right_entry(wrong)))};
  const std::optional<TraceIndex> written = table.written_at[wrong];
  const auto begun = std::ranges::find(table.working_on, wrong) - table.working_on.begin();
  difference.trace_step =
      written.value_or(std::min(static_cast<TraceIndex>(begun), recording.trace_steps.size() - 1));
  relocate(difference, table, written ? recording.lines_at(*written) : std::vector<Line>());
  return difference;
}

// The last run of a loop around the line of a trace step.
std::optional<TraceIndex> end_of_loop_around(TraceIndex inside, const Recording& recording,
                                             const SourceLines& source) {
  const TraceStep& body = recording.trace_steps[inside];
  for (TraceIndex trace_step = recording.trace_steps.size() - 1; trace_step > inside;
       --trace_step) {
    const TraceStep& now = recording.trace_steps[trace_step];
    const std::string_view word = source.first_word_at(now.line);
    const bool is_around =
        now.line == body.line ||
        (now.line < body.line && source.indent_at(now.line) < source.indent_at(body.line));
    if (now.call == body.call && is_around && (word == "for" || word == "while")) return trace_step;
  }
  return std::nullopt;
}

// A program that takes a remainder may mean its table to be short.
bool takes_remainder_after(TraceIndex start, const Recording& recording,
                           const SourceLines& source) {
  return std::ranges::any_of(std::span(recording.trace_steps).subspan(start + 1),
                             [&](const TraceStep& now) {
                               const std::string_view code = source.code_at(now.line);
                               return code.contains('%') && !code.contains("\"%");
                             });
}

}  // namespace

std::optional<Difference> loop_one_short(const RecordedRun& recorded_run,
                                         const Recording& recording, const Table& table,
                                         std::uint64_t needed) {
  const std::size_t next = table.entries.size();
  const std::optional<TraceIndex> last_write = table.written_at.back();
  if (table.first_wrong || !last_write || table.size_of(next) != needed || !table.left_out ||
      table.left_out == table.right_entry(next))
    return std::nullopt;
  const SourceLines source(recorded_run.source);
  const std::optional<TraceIndex> end = end_of_loop_around(*last_write, recording, source);
  if (!end || takes_remainder_after(*end, recording, source)) return std::nullopt;

  Table longer = table;
  longer.entries.push_back(table.left_out);
  longer.written_at.push_back(end);
  longer.first_wrong = next;
  Difference difference = difference_in(recording, longer, next);
  difference.by_program = Text::join({msg::recorded::loop_ends_before, difference.by_program}, " ");
  return difference;
}

Picture picture_up_to(const Table& table, std::size_t last) {
  Strip strip{msg::recorded::table, table.name};
  for (std::size_t index = table.first; index <= last && index < table.entries.size(); ++index) {
    const std::string right = table.as_written(table.right_entry(index));
    // An entry that is not judged is shown as neither's.
    const std::optional<Number> entry = table.entries[index];
    strip.rules.push_back(entry ? right : "");
    strip.program.push_back(entry ? table.as_written(*entry) : "");
  }
  return {.title = {msg::recorded::up_to_entry, Text::literal(entry_name(table, last))},
          .strips = {std::move(strip)},
          .first_index = table.first};
}

Text remark_on(const Table& table, std::uint64_t largest) {
  const Text name = Text::literal(table.name);
  if (table.entry_for(largest)) return {msg::recorded::table_is_right, name};
  return {msg::recorded::table_starts_right, name, table.size_of(table.entries.size() - 1),
          largest};
}

void relocate(Difference& difference, const Table& table, std::vector<Line> lines) {
  const Text entry = Text::literal(entry_name(table, table.first_wrong.value_or(0)));
  difference.headline = lines.empty() ? Text(msg::recorded::table_differs, entry)
                                      : Text(msg::recorded::table_differs_at, entry,
                                             Text::literal(std::to_string(lines.front())));
  difference.lines = std::move(lines);
}

Comparison compare_table(const Recording& recording, const Table& table, bool may_differ) {
  Comparison comparison;
  for (std::size_t index = table.first; index < table.entries.size(); ++index) {
    if (const auto trace_step = table.written_at[index]) comparison.steps.push_back(*trace_step);
  }
  std::ranges::sort(comparison.steps);
  comparison.picture_at = [table = std::make_shared<Table>(table)](TraceIndex trace_step) {
    std::optional<std::size_t> last;
    for (std::size_t index = table->first; index < table->entries.size(); ++index) {
      if (table->written_at[index] && table->written_at[index] <= trace_step) last = index;
    }
    if (last) return picture_up_to(*table, *last);
    return Picture{.title = msg::recorded::no_entry_yet,
                   .strips = {{msg::recorded::table, table->name}},
                   .first_index = table->first};
  };
  if (may_differ && table.first_wrong)
    comparison.difference = difference_in(recording, table, *table.first_wrong);
  return comparison;
}

}  // namespace nimbell::trace
