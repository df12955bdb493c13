// Copies or saves the table of values or winners.
#pragma once

#include "core/games/heaps/engine.hpp"
#include "web/widgets/toolbar.hpp"

namespace nimbell::ui {

void add_table_menu(Toolbar& toolbar, const Ui& ui, const fimber::HeapsInstance& instance);

}  // namespace nimbell::ui
