// The parts of a lesson's screen.
#pragma once

#include "web/lessons/course.hpp"
#include "web/lessons/picture.hpp"
#include "web/widgets/ui.hpp"

namespace nimbell::ui {

// The list of lessons: a column beside the lesson, or a menu above it.
float contents_height(const Ui& ui);
void draw_contents(Ui& ui, Rect column, learn::Course& course);
void draw_contents_menu(Ui& ui, Rect button, learn::Course& course);

// The lessons' pictures of stones, towers, trees and bars. Each is drawn from the top of `room`,
// and returns its bottom.
float draw_picture(Ui& ui, Rect room, const learn::Stones& stones);
float draw_picture(Ui& ui, Rect room, const learn::Towers& towers);
float draw_picture(Ui& ui, Rect room, const learn::Tree& tree);
float draw_picture(Ui& ui, Rect room, const learn::Bars& bars);

// What is under a lesson's picture: the question with its options, and the reply to an answer.
// Cuts what it draws off the top of `column`.
void draw_answers(Ui& ui, Rect& column, learn::Course& course);

}  // namespace nimbell::ui
