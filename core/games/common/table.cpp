#include "core/games/common/table.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/trace/playback.hpp"

namespace nimbell::trace {
namespace {

// Fewer entries could agree with the rules, or fail to, by chance.
constexpr std::size_t kFewestEntries = 8;
constexpr std::size_t kConvincingStart = 4;

// An entry may be cleared and then worked out. A list that is written more often is scratch space.
constexpr int kMostVisits = 2;

// By which an unusual encoding or an offset must agree better than what is usual.
constexpr std::size_t kMargin = 4;

// What has happened to the first cells of one list.
struct ListHistory {
  std::vector<std::string> cells;
  std::vector<std::optional<TraceIndex>> written_at;
  std::vector<int> visits;
  std::optional<std::size_t> last_written;
  std::optional<TraceIndex> made_at;
  std::set<std::size_t> read;

  void note(const std::vector<std::string>& now, TraceIndex trace_step) {
    std::vector<std::size_t> changed;
    for (std::size_t index = 0; index < now.size(); ++index) {
      if (index >= cells.size() || cells[index] != now[index]) changed.push_back(index);
    }
    cells = now;
    if (!made_at) made_at = trace_step;
    written_at.resize(cells.size());
    visits.resize(std::max(visits.size(), cells.size()));
    // Where cells come with the list, or many at once, those like the last are only filling.
    const bool is_bulk = made_at == trace_step || changed.size() > kFewestEntries;
    for (const std::size_t index : changed) {
      const bool is_filling = is_bulk && cells[index] == cells[changed.back()];
      written_at[index] = is_filling ? std::nullopt : std::optional(trace_step);
      if (!is_filling && std::exchange(last_written, index) != index) ++visits[index];
    }
  }

  bool is_scratch() const {
    return std::ranges::any_of(visits, [](int count) { return count > kMostVisits; });
  }
};

struct Lists {
  std::map<VariableId, ListHistory> histories;
  std::set<std::string> scratch;  // by name, since a recursion makes it anew in each call
};

// A cell that is given what it had leaves no change behind, and nor does one that is read.
void add_accesses(const Trace& trace, std::map<VariableId, ListHistory>& histories) {
  std::map<Place, ListHistory*> by_place;
  for (auto& [id, history] : histories) {
    const Variable& variable = trace.recording.variables[id];
    by_place[{variable.depth, variable.name}] = &history;
  }
  const auto history_of = [&](const Place& place) {
    const auto found = by_place.find({place.depth, place.name});
    return found != by_place.end() && place.cell && place.cell < found->second->cells.size()
               ? found->second
               : nullptr;
  };
  for (const Execution& execution : trace.graph.executions()) {
    for (const Write& write : execution.writes) {
      if (ListHistory* const list = history_of(write.place)) {
        std::optional<TraceIndex>& written = list->written_at[write.place.cell.value_or(0)];
        if (written < execution.first) written = execution.first;
      }
    }
    for (const Read& read : execution.reads) {
      if (ListHistory* const list = history_of(read.place))
        list->read.insert(read.place.cell.value_or(0));
    }
  }
}

Lists lists_in(const Trace& trace) {
  Lists lists;
  std::map<std::string, ListHistory> by_name;
  for (Playback playback(trace.recording); playback.advance();) {
    std::set<VariableId> changed;
    for (const Change& change : playback.changes()) changed.insert(change.variable);
    for (const VariableId variable : changed) {
      const Value* value = playback.value_of(variable);
      if (value == nullptr || !value->is_list()) continue;
      lists.histories[variable].note(value->head, playback.trace_step());
      by_name[playback.name_of(variable)].note(value->head, playback.trace_step());
    }
  }
  for (const auto& [name, history] : by_name) {
    if (history.is_scratch()) lists.scratch.insert(name);
  }
  add_accesses(trace, lists.histories);
  return lists;
}

std::optional<Number> winner_named_in(std::string_view cell, const std::optional<Answers>& words) {
  const Datum text = Datum::of(cell);
  if (!words || text.kind != Datum::Kind::Text) return std::nullopt;
  if (text.contents() == words->first_wins) return 1;
  return text.contents() == words->second_wins ? std::optional(0) : std::nullopt;
}

// A negative number stands for an entry that is not yet known, as does one that the encoding lacks.
Table as_table(const ListHistory& history, const TableLayout& layout, std::uint64_t needed) {
  Table table{layout};
  table.written_at = history.written_at;
  table.made_at = history.made_at.value_or(0);
  const auto& outcomes = layout.encoding.outcomes;
  for (std::size_t index = 0; index < history.cells.size(); ++index) {
    const std::string& cell = history.cells[index];
    const std::optional<Number> word = winner_named_in(cell, layout.words);
    const std::optional<Number> entry = word ? word : number_in(cell);
    const std::ptrdiff_t size = static_cast<std::ptrdiff_t>(index) + layout.offset;
    const bool is_used =
        history.written_at[index] || history.read.contains(index) || std::cmp_equal(size, needed);
    const bool is_unknown =
        entry < layout.encoding.entry(0) && !outcomes && !history.written_at[index];
    const bool is_entry = entry >= 0 && !is_unknown &&
                          (!outcomes || entry == outcomes->first || entry == outcomes->second);
    const bool counts = is_used && is_entry && std::cmp_greater_equal(size, layout.smallest_size);
    table.entries.push_back(counts ? entry : std::nullopt);
    if (word && layout.words)
      table.spellings = {{0, std::string(layout.words->second_wins)},
                         {1, std::string(layout.words->first_wins)}};
    if (cell == "True" || cell == "False") table.spellings = {{0, "False"}, {1, "True"}};
    if (cell == "true" || cell == "false") table.spellings = {{0, "false"}, {1, "true"}};
    if (counts && !table.first_wrong && std::cmp_less_equal(size, needed) &&
        entry != table.right_entry(index))
      table.first_wrong = index;
  }
  return table;
}

bool could_be_a_table(const Table& table) {
  std::vector<Number> entries;
  std::size_t too_large = 0;
  for (std::size_t index = 0; index < table.entries.size(); ++index) {
    if (table.entries[index]) entries.push_back(table.entries[index].value_or(0));
    if (table.entries[index] > static_cast<Number>(index) + 2) ++too_large;
  }
  // A list of moves only rises.
  return entries.size() >= kFewestEntries && 4 * too_large < entries.size() &&
         (!std::ranges::is_sorted(entries) || (entries.front() <= 1 && entries.back() == 1));
}

struct Agreement {
  std::size_t at_start = 0;
  std::size_t in_all = 0;

  std::size_t score() const { return at_start + in_all; }
};

Agreement agreement_of(const Table& table) {
  Agreement agreement;
  bool has_erred = false;
  for (std::size_t index = 0; index < table.entries.size(); ++index) {
    if (!table.entries[index]) continue;
    const bool is_right = table.entries[index] == table.right_entry(index);
    has_erred |= !is_right;
    if (is_right) ++agreement.in_all;
    if (!has_erred) ++agreement.at_start;
  }
  return agreement;
}

// Of one that only tells who wins.
bool has_other_entries(const ListHistory& history, const Encoding& encoding) {
  for (std::size_t index = 0; index < history.cells.size() && encoding.outcomes; ++index) {
    const std::optional<Number> entry = number_in(history.cells[index]);
    if (history.written_at[index] && entry > 0 && entry != encoding.outcomes->first &&
        entry != encoding.outcomes->second)
      return true;
  }
  return false;
}

// Each way to read a list as the table, the usual one first.
std::vector<Table> readings_of(const Variable& variable, const ListHistory& history,
                               const TableQuestion& question, std::uint64_t needed) {
  std::vector<Table> readings;
  for (const std::ptrdiff_t offset : {0, 1, -1}) {
    // A table is shifted only if the program reads it so.
    const auto index = static_cast<std::size_t>(static_cast<std::ptrdiff_t>(needed) - offset);
    if (offset != 0 && (!history.read.contains(index) || history.read.contains(needed))) continue;
    for (const Encoding& encoding : question.encodings) {
      if (has_other_entries(history, encoding)) continue;
      const bool is_usual = offset == 0 && &encoding == question.encodings.data();
      Table table = as_table(
          history, {variable, encoding, offset, question.smallest_size, question.words, is_usual},
          needed);
      if (could_be_a_table(table) && (is_usual || agreement_of(table).at_start >= kConvincingStart))
        readings.push_back(std::move(table));
    }
  }
  return readings;
}

}  // namespace

std::optional<Number> Table::entry_for(std::uint64_t size) const {
  if (size > entries.size()) return std::nullopt;
  const auto index = static_cast<std::ptrdiff_t>(size) - offset;
  if (index < 0 || std::cmp_greater_equal(index, entries.size())) return std::nullopt;
  return entries[static_cast<std::size_t>(index)];
}

std::string Table::as_written(Number entry) const {
  return spellings.contains(entry) ? spellings.at(entry) : std::to_string(entry);
}

std::optional<TableLayout> recognise_table(const Trace& trace, const TableQuestion& question,
                                           std::uint64_t needed) {
  const Lists lists = lists_in(trace);
  std::vector<Table> readings;
  for (const auto& [id, history] : lists.histories) {
    const Variable& variable = trace.recording.variables[id];
    if (!lists.scratch.contains(variable.name))
      std::ranges::move(readings_of(variable, history, question, needed),
                        std::back_inserter(readings));
  }
  if (readings.empty()) return std::nullopt;
  const Table* best = readings.data();
  for (const Table& table : readings) {
    if (agreement_of(table).score() >= agreement_of(*best).score() + kMargin) best = &table;
  }
  // One that is wrong from the start must be the only list that could be the table.
  const auto is_a_rival = [&](const Table& other) {
    const bool is_parameter =
        other.variable.depth > 1 &&
        trace.recording.trace_steps[other.made_at].kind == TraceStep::Kind::Entry;
    return other.is_usual && !is_parameter && other.entries != best->entries;
  };
  if (agreement_of(*best).at_start < kConvincingStart && std::ranges::any_of(readings, is_a_rival))
    return std::nullopt;
  return static_cast<const TableLayout&>(*best);
}

std::optional<Table> read_table(const Trace& trace, const TableLayout& layout,
                                std::uint64_t needed) {
  const std::optional<VariableId> variable = trace.recording.find(layout.variable);
  const Lists lists = lists_in(trace);
  if (!variable || !lists.histories.contains(*variable)) return std::nullopt;
  return as_table(lists.histories.at(*variable), layout, needed);
}

}  // namespace nimbell::trace
