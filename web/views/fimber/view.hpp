// Fimber, to play and to see through.
#pragma once

#include "web/views/fimber/mex_panel.hpp"
#include "web/views/fimber/piles_panel.hpp"

namespace nimbell::ui {

class FimberView final : public View {
 public:
  using Session = app::HeapsSession;

  FimberView(app::Workspace& workspace, Session& session)
      : workspace_(workspace), session_(session), piles_(workspace, session), mex_(session) {}

  float draw(Ui& ui, Rect area) override;
  void on_solved(bool fresh) override;

 private:
  void add_choice_of_moves(Toolbar& buttons);
  Toolbar toolbar(Ui& ui);
  Text set_moves(const std::string& name);
  void draw_xor(Ui& ui, Rect rect);

  app::Workspace& workspace_;
  Session& session_;
  PilesPanel piles_;
  MexPanel mex_;
  Scroller xor_rows_;
  Scroller history_;
};

}  // namespace nimbell::ui
