// The lessons' pictures that are made of cells. Each is drawn from the top of `room`, and returns
// its bottom.
#pragma once

#include <functional>
#include <string>

#include "web/lessons/picture.hpp"
#include "web/widgets/ui.hpp"

namespace nimbell::ui {

// Lets a cell be chosen, if the question has an option of that name.
using Picker = std::function<void(const std::string& option, Rect cell)>;

inline constexpr float kCellGap = 4;

// Of the first or the second player.
Colour colour_of(learn::Tone tone);

// Without its caption.
void draw_cell(Ui& ui, Rect rect, const learn::Cell& cell);

// Cuts a paragraph off the top of `room`. An empty text takes none.
void write(Ui& ui, Rect& room, const Text& text, Style style, float gap);

float draw_picture(Ui& ui, Rect room, const learn::Strip& strip);
float draw_picture(Ui& ui, Rect room, const learn::Rows& rows);
float draw_picture(Ui& ui, Rect room, const learn::Grid& grid, const Picker& picker);

}  // namespace nimbell::ui
