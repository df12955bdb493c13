#include "core/games/heaps/recorded/move_list.hpp"

#include <algorithm>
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

// A cell of a list that rises, and when it got its value.
struct ListedMove {
  Number take;
  TraceIndex trace_step;
};

// Its distinct positive cells.
std::vector<ListedMove> as_moves(const Recording& recording, VariableId list, TraceIndex until) {
  std::vector<ListedMove> cells;
  for (Playback playback(recording); playback.advance() && playback.trace_step() < until;) {
    const trace::Value* value = playback.value_of(list);
    if (value == nullptr ||
        std::ranges::count(playback.changes(), list, &trace::Change::variable) == 0)
      continue;
    if (!value->is_list()) break;
    cells.resize(value->head.size());
    for (std::size_t index = 0; index < cells.size(); ++index) {
      const Number take = number_in(value->head[index]).value_or(0);
      if (take != cells[index].take) cells[index] = {take, playback.trace_step()};
    }
  }
  std::erase_if(cells, [](const ListedMove& move) { return move.take <= 0; });
  cells.erase(std::ranges::unique(cells, {}, &ListedMove::take).begin(), cells.end());
  return cells;
}

auto first_mismatch(const std::vector<ListedMove>& listed, std::span<const Pile> right) {
  return std::ranges::mismatch(listed, right, {}, &ListedMove::take,
                               [](Pile take) { return static_cast<Number>(take); });
}

}  // namespace

// Of the lists that rise from the smallest moves on, the one that keeps to the rules the longest.
std::optional<trace::Variable> recognise_move_list(const Recording& recording,
                                                   const trace::TableLayout& table,
                                                   const MoveSet& moves) {
  constexpr std::size_t kFewest = 4;
  constexpr Pile kFarEnough = 100;
  const std::span<const Pile> right = moves.takes_up_to(kFarEnough);
  std::optional<trace::Variable> best;
  std::ptrdiff_t most_right = -1;
  for (VariableId list = 0; list < recording.variables.size(); ++list) {
    // Deeper ones are scratch space or parameters, and there are many of them.
    if (recording.variables[list].depth > 2 ||
        recording.variables[list].name == table.variable.name)
      continue;
    const std::vector<ListedMove> listed = as_moves(recording, list, recording.trace_steps.size());
    if (listed.size() < kFewest || listed[0].take > 3 ||
        listed.back().take < 2 * std::ssize(listed) - 1 ||
        !std::ranges::is_sorted(listed, {}, &ListedMove::take))
      continue;
    if (const auto count = first_mismatch(listed, right).in1 - listed.begin(); count > most_right) {
      most_right = count;
      best = recording.variables[list];
    }
  }
  return best;
}

void look_at_move_list(trace::Difference& difference, const Recording& recording,
                       const trace::Variable& list, const Table& table, const MoveSet& moves) {
  const std::optional<VariableId> variable = recording.find(list);
  const std::vector<ListedMove> listed =
      variable ? as_moves(recording, *variable, difference.trace_step) : std::vector<ListedMove>();
  const Pile pile = table.size_of(table.first_wrong.value_or(0));
  const std::span<const Pile> right = moves.takes_up_to(2 * pile + 2);
  const auto [own, due] = first_mismatch(listed, right);
  const bool is_short = own == listed.end();
  if (listed.empty() || due == right.end() ||
      (*due > pile && (is_short || std::cmp_greater(own->take, pile))))
    return;

  const Text name = Text::literal(list.name);
  const Text words = is_short ? Text(msg::recorded::lacks_move, name, *due)
                              : Text(msg::recorded::lists_other_move, name, own->take, *due);
  const TraceIndex written = is_short ? listed.back().trace_step : own->trace_step;
  difference.by_program = Text::join({words, difference.by_program}, " ");
  difference.effect = trace::Effect{
      {{list.depth, list.name}}, written, is_short ? difference.trace_step : written, true};
}

}  // namespace nimbell::fimber
