// The polygon game: the figure, and beside it the groups of free corners with their values.
#pragma once

#include "web/views/polygon/figure.hpp"
#include "web/views/view.hpp"
#include "web/widgets/scroller.hpp"

namespace nimbell::ui {

class PolygonView final : public View {
 public:
  using Session = app::PolygonSession;

  PolygonView(app::Workspace& workspace, Session& session)
      : workspace_(workspace), session_(session), figure_(session) {}

  float draw(Ui& ui, Rect area) override;
  void on_solved(bool /*fresh*/) override { figure_.forget_choice(); }

 private:
  void draw_groups(Ui& ui, Rect rect);

  const app::Workspace& workspace_;
  Session& session_;
  PolygonFigure figure_;
  Scroller groups_;
  Scroller history_;
};

}  // namespace nimbell::ui
