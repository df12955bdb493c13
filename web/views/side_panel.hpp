// Where a view's smaller panel goes: beside its main panel if there is room, and otherwise below.
#pragma once

#include "web/widgets/ui.hpp"

namespace nimbell::ui {

class SidePanel {
 public:
  static constexpr float kWidth = 296;

  SidePanel(const Ui& ui, Rect area) : full_width_(area.width), gap_(ui.gap()) {}

  bool beside() const { return full_width_ >= kBesideFromWidth; }
  float main_width() const { return full_width_ - (beside() ? kWidth + gap_ : 0); }

  // Cuts the side panel off `main`, or else off the top of the `rest` of the view.
  Rect cut(Rect& main, Rect& rest, float height_below) const {
    return beside() ? cut_beside(main) : rest.cut_top(height_below, gap_);
  }

  Rect cut_beside(Rect& main) const { return main.cut_right(kWidth, gap_); }

 private:
  static constexpr float kBesideFromWidth = 860;

  float full_width_;
  float gap_;
};

}  // namespace nimbell::ui
