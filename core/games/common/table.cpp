#include "core/games/common/table.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/trace/output.hpp"
#include "core/trace/playback.hpp"
#include "core/trace/source_lines.hpp"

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

  void note(const std::vector<std::string>& now, TraceIndex trace_step) {
    std::vector<std::size_t> changed;
    for (std::size_t index = 0; index < now.size(); ++index) {
      if (index >= cells.size() || cells[index] != now[index]) changed.push_back(index);
    }
    cells = now;
    written_at.resize(cells.size());
    visits.resize(std::max(visits.size(), cells.size()));
    // Where many cells come at once, those like the last are only filling.
    const bool is_bulk = changed.size() > kFewestEntries;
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

// Scratch space is told by its name, since a recursion makes it anew in each call.
std::map<VariableId, ListHistory> histories_in(const Recording& recording) {
  std::map<VariableId, ListHistory> histories;
  std::map<std::string, ListHistory> by_name;
  for (Playback playback(recording); playback.advance();) {
    for (const Change& change : playback.changes()) {
      const Value* value = playback.value_of(change.variable);
      if (value == nullptr || !value->is_list()) continue;
      histories[change.variable].note(value->head, playback.trace_step());
      by_name[recording.variables[change.variable].name].note(value->head, playback.trace_step());
    }
  }
  std::erase_if(histories, [&](const auto& each) {
    return by_name.at(recording.variables[each.first].name).is_scratch();
  });
  return histories;
}

std::optional<Number> winner_named_in(std::string_view cell, const Answers& words) {
  if (words.is_count()) return std::nullopt;
  if (count_of_word(cell, words.first_wins) > 0) return 1;
  return count_of_word(cell, words.second_wins) > 0 ? std::optional(0) : std::nullopt;
}

// A negative number stands for an entry that is not yet known.
Table as_table(const ListHistory& history, const std::optional<Answers>& words) {
  Table table{.written_at = history.written_at};
  for (const std::string& cell : history.cells) {
    std::optional<Number> entry = number_in(cell);
    if (!entry && words) {
      entry = winner_named_in(cell, *words);
      if (entry) table.words = words;
    }
    table.entries.push_back(entry >= 0 ? entry : std::nullopt);
  }
  return table;
}

// To the entries from the first that is written to the last, which a recording may have cut short.
void trim(Table& table, bool is_cut_short) {
  const auto is_written = [&](std::size_t index) {
    return table.entries[index] && table.written_at[index];
  };
  std::size_t end = table.entries.size();
  while (end > 0 && !is_written(end - 1)) --end;
  while (table.first < end && !is_written(table.first)) ++table.first;
  if (!is_cut_short && end < table.entries.size()) table.left_out = table.entries[end];
  table.entries.resize(is_cut_short && end > 0 ? end - 1 : end);
  table.written_at.resize(table.entries.size());
  for (std::optional<std::size_t>& entry : table.working_on) {
    if (entry >= table.entries.size()) entry.reset();
  }
}

bool could_be_a_table(const Table& table) {
  std::set<Number> distinct;
  std::size_t too_large = 0;
  for (std::size_t index = table.first; index < table.entries.size(); ++index) {
    const std::optional<Number> entry = table.entries[index];
    if (!entry) continue;
    distinct.insert(*entry);
    if (std::cmp_greater(*entry, index + 2)) ++too_large;
  }
  // A list of moves only rises.
  return table.entries.size() >= kFewestEntries && distinct.size() > 1 &&
         (table.entries[0] == 0 || !std::ranges::is_sorted(table.entries)) &&
         4 * too_large < table.entries.size();
}

struct Agreement {
  std::size_t at_start = 0;
  std::size_t in_all = 0;

  std::size_t score() const { return at_start + in_all; }
};

// Sets the first wrong entry. Nothing if the table has entries that its encoding never does.
std::optional<Agreement> judge(Table& table, std::size_t smallest_size) {
  Agreement agreement;
  const auto lowest = static_cast<std::ptrdiff_t>(smallest_size) - table.offset;
  if (std::cmp_less(table.first, lowest)) table.first = static_cast<std::size_t>(lowest);
  for (std::size_t index = table.first; index < table.entries.size(); ++index) {
    const std::optional<Number> entry = table.entries[index];
    const auto& outcomes = table.encoding.outcomes;
    if (!entry) continue;
    if (outcomes && entry != outcomes->first && entry != outcomes->second) {
      if (table.written_at[index]) return std::nullopt;
      table.entries[index].reset();
    } else if (entry == table.right_entry(index)) {
      ++agreement.in_all;
      if (!table.first_wrong) ++agreement.at_start;
    } else if (!table.first_wrong) {
      table.first_wrong = index;
    }
  }
  return agreement;
}

// If it is in more than half of them.
std::optional<std::string> commonest(const std::map<std::string, std::size_t>& counts,
                                     std::size_t of) {
  const auto best =
      std::ranges::max_element(counts, {}, &std::pair<const std::string, std::size_t>::second);
  if (best == counts.end() || 2 * best->second <= of) return std::nullopt;
  return best->first;
}

// An entry that is written with what it had already leaves no change behind. The variable that
// counts the entries, and the lines that write the others, tell when that was.
void trace_the_work(const Recording& recording, const SourceLines& source, Table& table) {
  std::map<TraceIndex, std::size_t> writes;
  for (std::size_t index = 0; index < table.entries.size(); ++index) {
    if (const auto trace_step = table.written_at[index]) writes[*trace_step] = index;
  }
  std::map<std::string, std::size_t> counters;
  std::map<Line, std::size_t> lines;
  Playback playback(recording);
  for (const auto& [trace_step, index] : writes) {
    playback.seek(trace_step);
    ++lines[recording.trace_steps[trace_step].line];
    for (const VariableId variable : playback.variables()) {
      if (playback.number_of(variable) == static_cast<Number>(index))
        ++counters[recording.variables[variable].name];
    }
  }
  const std::optional<std::string> counter = commonest(counters, writes.size());
  const auto writes_entries = [&](Line line) {
    const std::string_view code = source.code_at(line);
    const bool assigns = code.starts_with(table.name + '[') && code.contains("] = ");
    return assigns || (lines.contains(line) && lines.at(line) > 1);
  };

  table.working_on.resize(recording.trace_steps.size());
  const auto visibly = table.written_at;
  for (playback = Playback(recording); counter && playback.advance();) {
    const std::optional<VariableId> variable = playback.find(*counter);
    const std::optional<Number> count = variable ? playback.number_of(*variable) : std::nullopt;
    if (!count || *count < 0 || std::cmp_greater_equal(*count, table.entries.size())) continue;
    const auto index = static_cast<std::size_t>(*count);
    table.working_on[playback.trace_step()] = index;
    // A line that calls a function writes when that has returned.
    const TraceStep& now = recording.trace_steps[playback.trace_step()];
    if (!visibly[index] &&
        (writes_entries(now.line) || writes_entries(recording.calls[now.call].called_from)))
      table.written_at[index] = playback.trace_step();
  }
}

// A base case may also be given what it had already, and only its line tells: "dp[4] = 0".
void trace_base_cases(const Recording& recording, const SourceLines& source, Table& table) {
  std::set<Line> seen;
  for (TraceIndex trace_step = 0; trace_step < recording.trace_steps.size(); ++trace_step) {
    const Line line = recording.trace_steps[trace_step].line;
    if (!seen.insert(line).second) continue;
    std::string code(source.code_at(line));
    std::erase(code, ' ');
    for (std::size_t index = 0; index < kFewestEntries; ++index) {
      const std::string target = table.name + '[' + std::to_string(index) + "]=";
      const bool assigns = code.starts_with(target) || code.contains(';' + target);
      if (assigns && !code.contains(target + '=') && !table.written_at[index])
        table.written_at[index] = trace_step;
    }
  }
}

std::vector<Table> candidates_in(const Recording& recording, const TableQuestion& question) {
  const SourceLines source(question.source);
  std::vector<Table> candidates;
  for (const auto& [variable, history] : histories_in(recording)) {
    Table table = as_table(history, question.words);
    if (table.entries.size() < kFewestEntries) continue;
    table.variable = variable;
    table.name = recording.variables[variable].name;
    trace_the_work(recording, source, table);
    trace_base_cases(recording, source, table);
    trim(table, recording.is_cut_short);
    if (could_be_a_table(table)) candidates.push_back(std::move(table));
  }
  return candidates;
}

struct Reading {
  Table table;
  Agreement agreement;
};

// Each way to read a list as the table, the usual ones first.
std::vector<Reading> readings_of(const Table& plain, const TableQuestion& question) {
  std::vector<Reading> readings;
  for (const std::ptrdiff_t offset : {0, 1, -1}) {
    for (const Encoding& encoding : question.encodings) {
      // Words say who wins, and can be read in no other way.
      if (plain.words && encoding.outcomes != std::pair<Number, Number>(1, 0)) continue;
      Table table = plain;
      table.encoding = encoding;
      const bool is_usual =
          offset == 0 && (encoding.outcomes || &encoding == question.encodings.data());
      // A slip may also shift a table, and then the program reads it as it is.
      if (!is_usual && question.gives_wrong_answer(table)) continue;
      table.offset = offset;
      const std::optional<Agreement> agreement = judge(table, question.smallest_size);
      if (agreement && (is_usual || agreement->at_start >= kConvincingStart))
        readings.push_back({std::move(table), *agreement});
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
  if (!words) return std::to_string(entry);
  return std::string(words->of(entry != 0 ? Side::First : Side::Second));
}

std::optional<Table> find_table(const Recording& recording, const TableQuestion& question) {
  const std::vector<Table> candidates = candidates_in(recording, question);
  std::optional<Table> best;
  Agreement best_agreement;
  for (const Table& plain : candidates) {
    for (auto& [table, agreement] : readings_of(plain, question)) {
      if (best && agreement.score() < best_agreement.score() + kMargin) continue;
      best = std::move(table);
      best_agreement = agreement;
    }
  }
  if (!best || best_agreement.at_start >= kConvincingStart) return best;

  // One that is wrong from the start must be the only list that could be the table.
  const auto is_another_name_for_it = [&](const Table& other) {
    const auto [own, others] = std::ranges::mismatch(best->entries, other.entries);
    return other.variable == best->variable || own == best->entries.end() ||
           others == other.entries.end();
  };
  const bool could_be_the_input = best->entries.size() <= question.numbers_in_input;
  if (could_be_the_input || !std::ranges::all_of(candidates, is_another_name_for_it))
    return std::nullopt;
  return best;
}

}  // namespace nimbell::trace
