// The towers, with each stone as wide as it is large.
#pragma once

#include "core/games/stone_towers/position.hpp"
#include "web/widgets/scroller.hpp"

namespace nimbell::ui {

void draw_towers(Ui& ui, Rect area, Scroller& scroller, const stone_towers::Position& position);

}  // namespace nimbell::ui
