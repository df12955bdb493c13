// Looks behind a wrong Grundy value, at the program's list of moves.
#pragma once

#include "core/games/common/table.hpp"
#include "core/games/heaps/moves.hpp"

namespace nimbell::fimber {

// From a run on a telling input.
std::optional<trace::Variable> recognise_move_list(const trace::Recording& recording,
                                                   const trace::TableLayout& table,
                                                   const MoveSet& moves);

// If that list is wrong as far as the entry needs it, it becomes the difference's effect.
void look_at_move_list(trace::Difference& difference, const trace::Recording& recording,
                       const trace::Variable& list, const trace::Table& table,
                       const MoveSet& moves);

}  // namespace nimbell::fimber
