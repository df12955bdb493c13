// What is under a lesson's picture: the question with its options, and the reply to an answer.
#pragma once

#include "web/lessons/course.hpp"
#include "web/widgets/ui.hpp"

namespace nimbell::ui {

// Cuts what it draws off the top of `column`.
void draw_answers(Ui& ui, Rect& column, learn::Course& course);

}  // namespace nimbell::ui
