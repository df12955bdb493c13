// Stone towers, to play and to see through.
#pragma once

#include "web/app/towers_play.hpp"
#include "web/views/view.hpp"
#include "web/widgets/scroller.hpp"

namespace nimbell::ui {

class TowersView final : public View {
 public:
  using Session = app::TowersSession;

  TowersView(app::Workspace& workspace, Session& session)
      : workspace_(workspace), session_(session) {}

  float draw(Ui& ui, Rect area) override;
  void on_solved(bool fresh) override;

 private:
  Text notes() const;
  Toolbar toolbar(Ui& ui);
  Toolbar stone_field(Ui& ui);
  float draw_wide(Ui& ui, Rect area);
  float draw_stacked(Ui& ui, Rect area);
  float title_height(Ui& ui, float width);
  float notes_height(const Ui& ui, float width) const;
  float least_board_height(Ui& ui, float width);
  void draw_board(Ui& ui, Rect rect);
  void draw_moves(Ui& ui, Rect rect);
  void draw_stones_left(Ui& ui, Rect area);
  void draw_pattern(Ui& ui, Rect rect);
  void draw_pattern_cell(Ui& ui, Rect cell, std::uint64_t stones);
  void set_stones(std::uint64_t stones);

  app::Workspace& workspace_;
  Session& session_;
  Scroller towers_;
  Scroller stones_;
  Scroller history_;
};

}  // namespace nimbell::ui
