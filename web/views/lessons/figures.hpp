// The lessons' pictures of stones, towers, trees and bars. Each is drawn from the top of `room`,
// and returns its bottom.
#pragma once

#include "web/lessons/picture.hpp"
#include "web/widgets/ui.hpp"

namespace nimbell::ui {

float draw_picture(Ui& ui, Rect room, const learn::Stones& stones);
float draw_picture(Ui& ui, Rect room, const learn::Towers& towers);
float draw_picture(Ui& ui, Rect room, const learn::Tree& tree);
float draw_picture(Ui& ui, Rect room, const learn::Bars& bars);

}  // namespace nimbell::ui
