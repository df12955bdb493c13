// The bells around the current step, and the totals of the whole game.
#pragma once

#include "web/app/halli_galli_session.hpp"
#include "web/widgets/ui.hpp"

namespace nimbell::ui {

// Of the list where it is below the table.
float bell_list_height(const Ui& ui);

// The totals and the bells to come would give the answer away.
void draw_bell_list(Ui& ui, Rect rect, app::HalliGalliSession& session, bool shows_all);

}  // namespace nimbell::ui
