// The columns of a small table.
#pragma once

#include <initializer_list>
#include <numeric>
#include <vector>

#include "web/widgets/ui.hpp"

namespace nimbell::ui {

inline constexpr float kRowPadding = 6;
inline constexpr float kTwoLineRowHeight = 44;

class Columns {
 public:
  static constexpr float kHeadingHeight = 26;
  static constexpr float kGap = 6;  // is part of the column before it

  // The columns share the width in these proportions.
  Columns(std::initializer_list<float> widths)
      : widths_(widths), total_(std::reduce(widths.begin(), widths.end())) {}

  // Of a row in which each column has the very width that it was given.
  float natural_width() const { return total_ + 2 * kRowPadding; }

  Rect cell(Rect row, std::size_t column) const {
    row = row.inset(kRowPadding, 0);
    const float scale = row.width / total_;
    for (std::size_t i = 0; i < column; ++i) row.cut_left(widths_[i] * scale);
    return row.cut_left(widths_[column] * scale - kGap);
  }

  // Cuts the heading off `area`.
  void draw_heading(Ui& ui, Rect& area, std::initializer_list<Text> titles) const {
    draw_row(ui, area.cut_top(kHeadingHeight), titles, kCaption);
  }

  void draw_row(Ui& ui, Rect row, std::initializer_list<Text> cells, Style style = kNote,
                bool ruled = true) const {
    if (ruled) ui.fill({row.x, row.bottom() - kHairline, row.width, kHairline}, Colour::Line);
    std::size_t column = 0;
    for (const Text& text : cells) ui.label(cell(row, column++), text, style);
  }

 private:
  std::vector<float> widths_;
  float total_;
};

// Draws a panel and returns the room inside, which is larger since rows have padding of their own.
inline Rect panel_for_table(const Ui& ui, Rect rect) {
  constexpr float kPaddingSaved = 4;
  return ui.panel(rect).inset(-kPaddingSaved);
}

// Says why there are no rows under the heading.
inline void draw_no_rows(const Ui& ui, Rect area, const Text& why) {
  constexpr float kGapAbove = 10;
  ui.paragraph(area.inset(kRowPadding, kGapAbove), why, kMutedNote);
}

// The place of a row's second line, given what is left of the row under its first.
inline Rect second_line(Rect rest) {
  constexpr float kLift = 2;
  return rest.inset(kRowPadding, 0).moved(0, -kLift);
}

// Makes a row a button, and paints behind it.
inline void pickable_row(Ui& ui, Control control) {
  const Rect row = control.rect;
  const bool selected = control.selected;
  if (ui.add(std::move(control)).hovered || selected)
    ui.fill(row, selected ? Colour::Highlight : Colour::Sunken);
}

}  // namespace nimbell::ui
