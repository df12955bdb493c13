// How to play Nim or a misère game, with the case that holds just now marked.
#pragma once

#include "web/app/heaps_play.hpp"
#include "web/widgets/ui.hpp"

namespace nimbell::ui {

class StrategyPanel {
 public:
  explicit StrategyPanel(const app::HeapsSession& session) : session_(session) {}

  float height(const Ui& ui, float width) const;
  void draw(Ui& ui, Rect rect) const;

 private:
  const app::HeapsSession& session_;
};

}  // namespace nimbell::ui
