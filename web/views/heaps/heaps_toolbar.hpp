// The toolbar of a game of piles, and its menus.
#pragma once

#include "core/games/heaps/engine.hpp"
#include "core/games/heaps/input.hpp"
#include "web/app/heaps_play.hpp"
#include "web/app/workspace.hpp"
#include "web/views/view.hpp"
#include "web/widgets/toolbar.hpp"

namespace nimbell::ui {

Toolbar heaps_toolbar(Ui& ui, app::Workspace& workspace, app::HeapsSession& session);

// Nim's values are its sizes, and a misère game of several piles has none that help.
bool has_table(const fimber::HeapsInstance& instance);

// A menu of moves and endings, with a field for a list or a base. The input is null while it is
// invalid. Rules that cannot solve it are refused, rather than end the game on show.
void add_choice_of_moves(Toolbar& toolbar, app::Workspace& workspace, const fimber::Input* input);

// Copies or saves the table of values or winners.
void add_table_menu(Toolbar& toolbar, const Ui& ui, const fimber::HeapsInstance& instance);

}  // namespace nimbell::ui
