// The piles, with the moves of the chosen one or the means to edit it.
#pragma once

#include <cstddef>
#include <functional>

#include "web/app/heaps_play.hpp"
#include "web/views/view.hpp"
#include "web/widgets/scroller.hpp"

namespace nimbell::ui {

class PilesPanel {
 public:
  PilesPanel(app::Workspace& workspace, app::HeapsSession& session)
      : workspace_(workspace), session_(session) {}

  float least_height(Ui& ui, float width);
  void draw(Ui& ui, Rect rect);

  std::size_t chosen() const { return std::min(cursor_.pile, session_.input().piles.size() - 1); }
  void choose(std::size_t pile) { cursor_ = {pile, 0}; }

  // Chooses the pile that was just played in, or the nearest one that still has a move.
  void follow_play();

 private:
  bool editing() const { return session_.duel.paused; }
  bool is_lone() const { return session_.instance().rules().has_one_pile(); }
  Toolbar play_tools(Ui& ui, float width);
  Toolbar edit_tools(Ui& ui);
  TextField pile_chooser();
  void draw_piles(Ui& ui, Rect area);
  void draw_lone_pile(Ui& ui, Rect area) const;
  void draw_takes(Ui& ui, Rect area);
  void step_to_winning_move(bool forward);
  void change(const std::function<void(std::vector<fimber::Pile>&)>& edit);

  app::Workspace& workspace_;
  app::HeapsSession& session_;
  fimber::Move cursor_;  // the chosen pile, and the winning move stepped to in it, if any
  std::size_t turns_seen_ = 0;
  Scroller piles_;
  Scroller takes_;
};

}  // namespace nimbell::ui
