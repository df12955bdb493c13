// The user's choice of moves.
#pragma once

#include "core/fimber/moves.hpp"
#include "web/app/workspace.hpp"
#include "web/widgets/toolbar.hpp"

namespace nimbell::ui {

// A menu, with a field for a list, if the problem allows variants. It needs no valid input.
// Moves that cannot reach a pile of `largest` are refused, rather than end the game on show.
void add_choice_of_moves(Toolbar& toolbar, app::Workspace& workspace, fimber::Pile largest);

}  // namespace nimbell::ui
