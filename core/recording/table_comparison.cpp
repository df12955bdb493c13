// A table's pictures, and its difference in words.
#include <algorithm>
#include <memory>
#include <utility>

#include "core/recording/table.hpp"
#include "core/text/catalogue/recording.hpp"

namespace nimbell::recording {
namespace {

std::string entry_name(const Table& table, std::size_t index) {
  return table.name + '[' + std::to_string(index) + ']';
}

Difference difference_in(const Recording& recording, const Table& table, std::size_t wrong) {
  Difference difference{.picture = picture_up_to(table, wrong)};
  difference.by_program = {msg::recorded::has_entry, Text::literal(entry_name(table, wrong)),
                           table.entries[wrong].value_or(0), table.right_entry(wrong)};
  const std::optional<MomentIndex> written = table.written_at[wrong];
  const auto begun = std::ranges::find(table.working_on, wrong) - table.working_on.begin();
  difference.moment =
      written.value_or(std::min(static_cast<MomentIndex>(begun), recording.moments.size() - 1));
  relocate(difference, table, written ? recording.lines_at(*written) : std::vector<Line>());
  return difference;
}

}  // namespace

Picture picture_up_to(const Table& table, std::size_t last) {
  Strip strip{msg::recorded::table, table.name};
  for (std::size_t index = table.first; index <= last && index < table.entries.size(); ++index) {
    const std::string right = std::to_string(table.right_entry(index));
    // An entry that is not judged is shown as neither's.
    const std::optional<Number> entry = table.entries[index];
    strip.rules.push_back(entry ? right : "");
    strip.program.push_back(entry ? std::to_string(*entry) : "");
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
    if (const auto moment = table.written_at[index]) comparison.steps.push_back(*moment);
  }
  std::ranges::sort(comparison.steps);
  comparison.picture_at = [table = std::make_shared<Table>(table)](MomentIndex moment) {
    std::optional<std::size_t> last;
    for (std::size_t index = table->first; index < table->entries.size(); ++index) {
      if (table->written_at[index] && table->written_at[index] <= moment) last = index;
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

}  // namespace nimbell::recording
