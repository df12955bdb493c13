// The columns of a small table.
#pragma once

#include <initializer_list>
#include <vector>

#include "web/widgets/ui.hpp"

namespace nimbell::ui {

class Columns {
 public:
  static constexpr float kHeadingHeight = 26;

  // Each column's share of the width.
  Columns(std::initializer_list<float> shares) : shares_(shares) {}

  // Cuts the heading off `area`.
  void draw_heading(Ui& ui, Rect& area, std::initializer_list<Text> titles) const {
    draw_row(ui, area.cut_top(kHeadingHeight), titles, kCaption);
  }

  void draw_row(Ui& ui, Rect row, std::initializer_list<Text> cells, Style style = {14},
                bool ruled = true) const {
    if (ruled) ui.fill({row.x, row.bottom() - 1, row.width, 1}, Colour::Line);
    row = row.inset(6, 0);
    const float width = row.width;
    const float* share = shares_.data();
    for (const Text& cell : cells) ui.label(row.cut_left(width * *share++ - 4, 4), cell, style);
  }

 private:
  std::vector<float> shares_;
};

// Makes a row a button, and paints behind it.
inline void pickable_row(Ui& ui, Control control) {
  const Rect row = control.rect;
  const bool selected = control.selected;
  if (ui.add(std::move(control)).hovered || selected)
    ui.fill(row, selected ? Colour::Highlight : Colour::Sunken);
}

}  // namespace nimbell::ui
