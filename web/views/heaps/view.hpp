// Fimber and the other games of many piles, to play and to see through.
#pragma once

#include "web/views/heaps/mex_panel.hpp"
#include "web/views/heaps/piles_panel.hpp"
#include "web/views/heaps/strategy_panel.hpp"
#include "web/views/heaps/xor_table.hpp"

namespace nimbell::ui {

class FimberView final : public View {
 public:
  using Session = app::HeapsSession;

  FimberView(app::Workspace& workspace, Session& session)
      : workspace_(workspace),
        session_(session),
        piles_(workspace, session),
        xor_(session, piles_),
        mex_(session),
        strategy_(session) {}

  float draw(Ui& ui, Rect area) override;
  void on_solved(bool fresh) override;
  void add_remedies(Toolbar& toolbar) override;

 private:
  bool has_xor() const;
  float draw_game_alone(Ui& ui, Rect area);
  float draw_in_rows(Ui& ui, Rect area);
  float draw_in_columns(Ui& ui, Rect area);
  float draw_strategy_in_columns(Ui& ui, Rect area);

  app::Workspace& workspace_;
  Session& session_;
  PilesPanel piles_;
  XorTable xor_;
  MexPanel mex_;
  StrategyPanel strategy_;  // where there is no table of values to explain
  Scroller history_;
};

}  // namespace nimbell::ui
