// Each pile's value in binary, and their XOR.
#pragma once

#include "web/views/heaps/piles_panel.hpp"

namespace nimbell::ui {

class XorTable {
 public:
  XorTable(app::HeapsSession& session, PilesPanel& piles) : session_(session), piles_(piles) {}

  // Enough for the first rows and the total.
  float height(const Ui& ui, float width) const;
  void draw(Ui& ui, Rect rect);

 private:
  app::HeapsSession& session_;
  PilesPanel& piles_;
  Scroller rows_;
};

}  // namespace nimbell::ui
