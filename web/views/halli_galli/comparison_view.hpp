// The right table and a mistaken one, side by side.
#pragma once

#include <array>

#include "web/app/halli_galli_session.hpp"
#include "web/views/halli_galli/table_panel.hpp"

namespace nimbell::ui {

class ComparisonView {
 public:
  // As View::draw(). The session must have a comparison.
  float draw(Ui& ui, Rect area, app::HalliGalliSession& session);

 private:
  std::array<TablePanel, 2> tables_;
};

}  // namespace nimbell::ui
