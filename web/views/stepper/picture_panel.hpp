// The game's state as the rules have it, beside the program's.
#pragma once

#include "core/trace/comparison.hpp"
#include "web/widgets/ui.hpp"

namespace nimbell::ui {

float picture_panel_height(const trace::Picture& picture, float width);

// With `marks`, the cells in which the two differ stand out.
void draw_picture_panel(const Ui& ui, Rect rect, const trace::Picture& picture, bool marks);

// As much of the start of a student's words as fits.
Text cut_to_fit(const Painter& painter, std::string words, Style style, float width);

}  // namespace nimbell::ui
