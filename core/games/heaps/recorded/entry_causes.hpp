// Looks behind a wrong Grundy value, at the list of moves and at the values that were reached.
#pragma once

#include <optional>
#include <set>
#include <vector>

#include "core/games/common/table.hpp"
#include "core/games/heaps/moves.hpp"

namespace nimbell::fimber {

struct EntryCause {
  Text words;
  std::optional<trace::TraceIndex> trace_step{};
  std::vector<trace::Line> lines{};
};

// Both need a table with a wrong entry, and give nothing if they find no fault.
std::optional<EntryCause> fault_in_moves(const trace::Recording& recording,
                                         const trace::Table& table, const MoveSet& moves);

// `reached` is what the rules have for that entry.
std::optional<EntryCause> fault_in_marks(const trace::Recording& recording,
                                         const trace::Table& table,
                                         const std::set<trace::Number>& reached);

}  // namespace nimbell::fimber
