// The list of lessons: a column beside the lesson, or a menu above it.
#pragma once

#include "web/lessons/course.hpp"
#include "web/widgets/ui.hpp"

namespace nimbell::ui {

float contents_height(const Ui& ui);
void draw_contents(Ui& ui, Rect column, learn::Course& course);
void draw_contents_menu(Ui& ui, Rect button, learn::Course& course);

}  // namespace nimbell::ui
