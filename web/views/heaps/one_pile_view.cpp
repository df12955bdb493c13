#include "web/views/heaps/one_pile_view.hpp"

#include <algorithm>

#include "web/views/heaps/heaps_toolbar.hpp"
#include "web/views/play.hpp"
#include "web/views/side_panel.hpp"

namespace nimbell::ui {

float OnePileView::draw(Ui& ui, Rect area) {
  constexpr float kPileWidth = 380;
  const Toolbar buttons = heaps_toolbar(ui, workspace_, session_);
  draw_heading(ui, area, session_.sentence(), &buttons);
  pile_.follow_play();
  outcomes_.follow(session_.duel.position().piles().front());

  const bool is_beside = SidePanel(ui, area).beside();
  Rect pile = is_beside ? area.cut_left(kPileWidth, ui.gap())
                        : area.cut_top(pile_.least_height(ui, area.width), ui.gap());
  const Rect outcomes = area.cut_top(outcomes_.height(ui, area.width), ui.gap());
  area.height = is_beside ? std::max(area.height, kLeastHistoryHeight) : kHistoryHeight;
  if (is_beside) pile.height = std::max(area.bottom() - pile.y, pile_.least_height(ui, pile.width));

  pile_.draw(ui, pile);
  outcomes_.draw(ui, outcomes);
  draw_history(ui, area, history_, workspace_, session_);
  return std::max(area.bottom(), pile.bottom());
}

void OnePileView::on_solved(bool /*fresh*/) {
  pile_.choose(0);
  outcomes_.on_solved();
}

void OnePileView::add_remedies(Toolbar& toolbar) {
  add_choice_of_moves(toolbar, workspace_, nullptr);
}

}  // namespace nimbell::ui
