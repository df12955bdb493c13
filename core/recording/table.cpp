#include "core/recording/table.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/recording/playback.hpp"

namespace nimbell::recording {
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
  std::vector<std::optional<MomentIndex>> written_at;
  std::vector<int> visits;
  std::optional<std::size_t> last_written;

  void note(const std::vector<std::string>& now, MomentIndex moment) {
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
      written_at[index] = is_filling ? std::nullopt : std::optional(moment);
      if (!is_filling && std::exchange(last_written, index) != index) ++visits[index];
    }
  }
};

std::map<VariableId, ListHistory> histories_in(const Recording& recording) {
  std::map<VariableId, ListHistory> histories;
  for (Playback playback(recording); playback.advance();) {
    for (const Change& change : playback.changes()) {
      const Value* value = playback.value_of(change.variable);
      if (value != nullptr && value->is_list())
        histories[change.variable].note(value->head, playback.moment());
    }
  }
  return histories;
}

// A negative number stands for an entry that is not yet known.
std::optional<Table> as_table(const ListHistory& history, bool is_cut_short) {
  if (std::ranges::any_of(history.visits, [](int visits) { return visits > kMostVisits; }))
    return std::nullopt;
  Table table{.written_at = history.written_at};
  std::vector<std::size_t> written;
  for (std::size_t index = 0; index < history.cells.size(); ++index) {
    const std::optional<Number> entry = number_in(history.cells[index]);
    table.entries.push_back(entry >= 0 ? entry : std::nullopt);
    if (entry >= 0 && history.written_at[index]) written.push_back(index);
  }
  if (written.empty()) return std::nullopt;
  table.first = written.front();
  table.entries.resize(written.back() + (is_cut_short ? 0 : 1));
  table.written_at.resize(table.entries.size());
  return table;
}

bool could_be_a_table(const Table& table) {
  std::set<Number> distinct;
  std::size_t too_large = 0;
  for (std::size_t index = table.first; index < table.entries.size(); ++index) {
    if (!table.entries[index]) continue;
    distinct.insert(*table.entries[index]);
    if (std::cmp_greater(*table.entries[index], index + 2)) ++too_large;
  }
  return table.entries.size() >= kFewestEntries && distinct.size() > 1 &&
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

template <class Key>
std::optional<Key> commonest(const std::map<Key, std::size_t>& counts, std::size_t of) {
  const auto best =
      std::ranges::max_element(counts, {}, &std::pair<const Key, std::size_t>::second);
  if (best == counts.end() || 2 * best->second <= of) return std::nullopt;
  return best->first;
}

// An entry that is written with what it had already leaves no change behind. The variable that
// counts the entries, and the line that writes the others, tell when that was.
void trace_the_work(const Recording& recording, Table& table) {
  std::map<MomentIndex, std::size_t> writes;
  for (std::size_t index = 0; index < table.entries.size(); ++index) {
    if (table.written_at[index]) writes[*table.written_at[index]] = index;
  }
  std::map<std::string, std::size_t> counters;
  std::map<Line, std::size_t> lines;
  Playback playback(recording);
  for (const auto& [moment, index] : writes) {
    playback.seek(moment);
    ++lines[recording.moments[moment].line];
    for (const VariableId variable : playback.variables()) {
      if (playback.number_of(variable) == static_cast<Number>(index))
        ++counters[recording.variables[variable].name];
    }
  }
  const std::optional<std::string> counter = commonest(counters, writes.size());
  const std::optional<Line> writing_line = commonest(lines, writes.size());

  table.working_on.resize(recording.moments.size());
  const auto visibly = table.written_at;
  for (playback = Playback(recording); counter && playback.advance();) {
    const std::optional<VariableId> variable = playback.find(*counter);
    const std::optional<Number> count = variable ? playback.number_of(*variable) : std::nullopt;
    if (!count || *count < 0 || std::cmp_greater_equal(*count, table.entries.size())) continue;
    const auto index = static_cast<std::size_t>(*count);
    table.working_on[playback.moment()] = index;
    if (!visibly[index] && recording.moments[playback.moment()].line == writing_line)
      table.written_at[index] = playback.moment();
  }
}

}  // namespace

std::optional<Number> Table::entry_for(std::uint64_t size) const {
  if (size > entries.size()) return std::nullopt;
  const auto index = static_cast<std::ptrdiff_t>(size) - offset;
  if (index < 0 || std::cmp_greater_equal(index, entries.size())) return std::nullopt;
  return entries[static_cast<std::size_t>(index)];
}

std::optional<Table> find_table(const Recording& recording, const TableQuestion& question) {
  std::optional<Table> best;
  Agreement best_agreement;
  std::set<std::size_t> rivals;  // by their lengths, since one table may have several names
  for (const auto& [variable, history] : histories_in(recording)) {
    std::optional<Table> plain = as_table(history, recording.is_cut_short);
    if (!plain || !could_be_a_table(*plain)) continue;
    plain->variable = variable;
    plain->name = recording.variables[variable].name;
    rivals.insert(plain->entries.size());
    for (const std::ptrdiff_t offset : {0, 1, -1}) {
      for (const Encoding& encoding : question.encodings) {
        Table table = *plain;
        table.offset = offset;
        table.encoding = encoding;
        const std::optional<Agreement> agreement = judge(table, question.smallest_size);
        if (!agreement || (best && agreement->score() < best_agreement.score() + kMargin)) continue;
        best = std::move(table);
        best_agreement = *agreement;
      }
    }
  }
  if (!best) return std::nullopt;
  const bool stands_alone = rivals.size() == 1 && best->entries.size() > question.numbers_in_input;
  if (best_agreement.at_start < kConvincingStart && !stands_alone) return std::nullopt;
  trace_the_work(recording, *best);
  return best;
}

}  // namespace nimbell::recording
