#include "core/games/heaps/recorded/entry_causes.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "core/games/heaps/comparison_messages.hpp"
#include "core/trace/playback.hpp"

namespace nimbell::fimber {
namespace {

using trace::Number;
using trace::number_in;
using trace::Playback;
using trace::Recording;
using trace::Table;
using trace::TraceIndex;
using trace::VariableId;
using Marks = std::set<Number>;

// A cell of a list that rises, and when it got its value.
struct ListedMove {
  Number take;
  TraceIndex trace_step;
};

// Its distinct positive cells, if they rise from the smallest moves on as a list of moves does.
std::vector<ListedMove> as_moves(const Recording& recording, VariableId list, TraceIndex until) {
  std::vector<ListedMove> cells;
  for (Playback playback(recording); playback.advance() && playback.trace_step() < until;) {
    const trace::Value* value = playback.value_of(list);
    if (value == nullptr) continue;
    cells.resize(value->head.size());
    for (std::size_t index = 0; index < cells.size(); ++index) {
      const Number take = number_in(value->head[index]).value_or(0);
      if (take != cells[index].take) cells[index] = {take, playback.trace_step()};
    }
  }
  std::erase_if(cells, [](const ListedMove& move) { return move.take <= 0; });
  cells.erase(std::ranges::unique(cells, {}, &ListedMove::take).begin(), cells.end());
  constexpr std::size_t kFewest = 4;
  const bool rises = cells.size() >= kFewest && cells[0].take <= 3 &&
                     std::ranges::is_sorted(cells, {}, &ListedMove::take);
  return rises ? cells : std::vector<ListedMove>();
}

// The ways to keep a set of small numbers.
enum class MarksForm : std::uint8_t { Flags, Stamps, Members, Bits };

Marks marks_in(const trace::Value& value, MarksForm form, std::size_t entry) {
  Marks marks;
  if (form == MarksForm::Bits) {
    const auto bits = static_cast<std::uint64_t>(number_in(value.text).value_or(0));
    for (Number bit = 0; bit < 64; ++bit) {
      if ((bits >> bit) % 2 == 1) marks.insert(bit);
    }
    return marks;
  }
  for (std::size_t index = 0; index < value.head.size(); ++index) {
    const std::optional<Number> cell = number_in(value.head[index]);
    if (!cell) continue;
    if (form == MarksForm::Members) {
      marks.insert(*cell);
    } else if (form == MarksForm::Flags ? *cell != 0 : std::cmp_equal(*cell, entry)) {
      marks.insert(static_cast<Number>(index));
    }
  }
  return marks;
}

Number smallest_missing(const Marks& marks) {
  Number missing = 0;
  while (marks.contains(missing)) ++missing;
  return missing;
}

// What one variable was while one entry was worked out, after each of its changes.
using Stages = std::vector<std::pair<TraceIndex, trace::Value>>;

// A counter may serve other loops too. An entry that stays 0 is never written, so its time is
// between those of its neighbours.
bool is_at_work_on(const Table& table, std::size_t entry, TraceIndex now) {
  const std::span<const std::optional<TraceIndex>> written(table.written_at);
  if (written[entry]) return now <= written[entry];
  const auto is_later = [&](const std::optional<TraceIndex>& trace_step) {
    return trace_step > now;
  };
  const auto is_earlier = [&](const std::optional<TraceIndex>& trace_step) {
    return trace_step && trace_step < now;
  };
  return std::ranges::none_of(written.first(entry), is_later) &&
         std::ranges::none_of(written.subspan(entry), is_earlier);
}

// By the variable's name, since a recursion has one in each call, and then by the entry.
std::map<std::string, std::map<std::size_t, Stages>> work_on_entries(const Recording& recording,
                                                                     const Table& table,
                                                                     std::size_t last) {
  std::map<std::string, std::map<std::size_t, Stages>> work;
  for (Playback playback(recording); playback.advance();) {
    const TraceIndex now = playback.trace_step();
    const std::optional<std::size_t> entry = table.working_on[now];
    if (!entry || *entry > last || !is_at_work_on(table, *entry, now)) continue;
    for (const VariableId variable : playback.variables()) {
      const std::string& name = recording.variables[variable].name;
      if (name == table.name || playback.find(name) != variable) continue;
      Stages& stages = work[name][*entry];
      const bool has_changed =
          std::ranges::count(playback.changes(), variable, &trace::Change::variable) > 0;
      if (stages.empty() || has_changed) stages.emplace_back(now, *playback.value_of(variable));
    }
  }
  return work;
}

// Whether each entry is the smallest number that the variable lacks, right or not.
bool decides_entries(const std::map<std::size_t, Stages>& work, MarksForm form,
                     const Table& table) {
  constexpr std::size_t kFewest = 5;
  return work.size() >= kFewest && std::ranges::all_of(work, [&](const auto& each) {
           const auto& [entry, stages] = each;
           return smallest_missing(marks_in(stages.back().second, form, entry)) ==
                  table.entries[entry];
         });
}

// The last trace step that adds this mark, or any if none is named.
std::optional<TraceIndex> marked_at(const Stages& stages, MarksForm form, std::size_t entry,
                                    std::optional<Number> wanted) {
  std::optional<TraceIndex> found;
  for (std::size_t i = 1; i < stages.size(); ++i) {
    const Marks before = marks_in(stages[i - 1].second, form, entry);
    for (const Number mark : marks_in(stages[i].second, form, entry)) {
      if (!before.contains(mark) && mark == wanted.value_or(mark)) found = stages[i].first;
    }
  }
  return found;
}

EntryCause cause_in(const Recording& recording, const std::map<std::size_t, Stages>& work,
                    MarksForm form, const Table& table, const Text& name) {
  const std::size_t wrong = table.first_wrong.value_or(0);
  const Number right = table.right_entry(wrong);
  if (table.entries[wrong] > right) {
    const std::optional<TraceIndex> trace_step = marked_at(work.at(wrong), form, wrong, right);
    if (!trace_step) return {{msg::recorded::keeps_old_mark, name, right}};
    return {
        {msg::recorded::marks_too_much, name, right}, trace_step, recording.lines_at(*trace_step)};
  }
  EntryCause cause{{msg::recorded::marks_too_little, name, table.entries[wrong].value_or(0)},
                   marked_at(work.at(wrong), form, wrong, std::nullopt)};
  // If nothing was marked for this entry, another shows where that is done.
  for (const auto& [entry, stages] : work) {
    const auto marking =
        cause.trace_step ? cause.trace_step : marked_at(stages, form, entry, std::nullopt);
    if (marking) cause.lines = recording.lines_at(*marking);
  }
  return cause;
}

}  // namespace

std::optional<EntryCause> fault_in_moves(const Recording& recording, const Table& table,
                                         const MoveSet& moves) {
  const std::size_t wrong = table.first_wrong.value_or(0);
  const auto pile = static_cast<Number>(table.size_of(wrong));
  const auto right = moves.takes_up_to(2 * table.size_of(wrong) + 2);
  const TraceIndex until = table.written_at[wrong].value_or(recording.trace_steps.size() - 1);

  std::optional<EntryCause> cause;
  Playback playback(recording);
  playback.seek(until);
  for (const VariableId list : playback.variables()) {
    if (list == table.variable || !playback.value_of(list)->is_list()) continue;
    const std::vector<ListedMove> listed = as_moves(recording, list, until);
    if (listed.empty()) continue;
    const auto [own, due] = std::ranges::mismatch(
        listed, right, {}, &ListedMove::take, [](Pile take) { return static_cast<Number>(take); });
    const bool is_short = own == listed.end();
    // A list that is right as far as this pile settles it, whatever other lists there are.
    if (due == right.end() || (std::cmp_greater(*due, pile) && (is_short || own->take > pile)))
      return std::nullopt;

    const Text name = Text::literal(recording.variables[list].name);
    const TraceIndex trace_step = is_short ? listed.back().trace_step : own->trace_step;
    if (cause) continue;
    cause = {is_short ? Text(msg::recorded::lacks_move, name, *due)
                      : Text(msg::recorded::lists_other_move, name, own->take, *due),
             trace_step, recording.lines_at(trace_step)};
  }
  return cause;
}

std::optional<EntryCause> fault_in_marks(const Recording& recording, const Table& table,
                                         const Marks& reached) {
  // The entries after the wrong one help to tell which variable has the marks.
  constexpr std::size_t kEntriesBeyond = 8;
  const std::size_t wrong = table.first_wrong.value_or(0);
  using enum MarksForm;
  for (const auto& [name, work] : work_on_entries(recording, table, wrong + kEntriesBeyond)) {
    if (!work.contains(wrong)) continue;
    for (const MarksForm form : {Flags, Stamps, Members, Bits}) {
      if (decides_entries(work, form, table) &&
          marks_in(work.at(wrong).back().second, form, wrong) != reached)
        return cause_in(recording, work, form, table, Text::literal(name));
    }
  }
  return std::nullopt;
}

}  // namespace nimbell::fimber
