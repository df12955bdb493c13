// Looks behind a wrong Grundy value, at the list of moves and at the values that were reached.
#pragma once

#include <optional>
#include <set>
#include <vector>

#include "core/games/heaps/moves.hpp"
#include "core/trace/table.hpp"

namespace nimbell::fimber {

struct EntryCause {
  Text words;
  std::optional<recording::MomentIndex> moment{};
  std::vector<recording::Line> lines{};
};

// Both need a table with a wrong entry, and give nothing if they find no fault.
std::optional<EntryCause> fault_in_moves(const recording::Recording& recording,
                                         const recording::Table& table, const MoveSet& moves);

// `reached` is what the rules have for that entry.
std::optional<EntryCause> fault_in_marks(const recording::Recording& recording,
                                         const recording::Table& table,
                                         const std::set<recording::Number>& reached);

}  // namespace nimbell::fimber
