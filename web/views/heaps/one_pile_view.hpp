// A game of one pile, which needs no XOR.
#pragma once

#include "web/views/heaps/outcome_panel.hpp"
#include "web/views/heaps/piles_panel.hpp"

namespace nimbell::ui {

class OnePileView final : public View {
 public:
  using Session = app::HeapsSession;

  OnePileView(app::Workspace& workspace, Session& session)
      : workspace_(workspace), session_(session), pile_(workspace, session), outcomes_(session) {}

  float draw(Ui& ui, Rect area) override;
  void on_solved(bool fresh) override;
  void add_remedies(Toolbar& toolbar) override;

 private:
  app::Workspace& workspace_;
  Session& session_;
  PilesPanel pile_;
  OutcomePanel outcomes_;
  Scroller history_;
};

}  // namespace nimbell::ui
