// The user's choice of moves and of the ending.
#pragma once

#include "core/games/heaps/input.hpp"
#include "web/app/workspace.hpp"
#include "web/widgets/toolbar.hpp"

namespace nimbell::ui {

// A menu, with a field for a list or a base. The input is null while it is invalid. Rules that
// cannot solve it are refused, rather than end the game on show.
void add_choice_of_moves(Toolbar& toolbar, app::Workspace& workspace, const fimber::Input* input);

}  // namespace nimbell::ui
