#include "web/views/heaps/view.hpp"

#include <algorithm>

#include "core/games/heaps/engine.hpp"
#include "web/views/heaps/heaps_toolbar.hpp"
#include "web/views/play.hpp"
#include "web/views/side_panel.hpp"

namespace nimbell::ui {

using namespace fimber;

namespace {

// A laptop's screen is too low for two rows of panels, and wide enough for three columns.
constexpr float kColumnsFromWidth = 1180;
constexpr float kColumnsBelowHeight = 650;
constexpr float kMexShare = 0.34F;
constexpr float kStrategyShare = 0.29F;

}  // namespace

float FimberView::draw(Ui& ui, Rect area) {
  const Toolbar buttons = heaps_toolbar(ui, workspace_, session_);
  draw_heading(ui, area, session_.sentence(), &buttons);
  piles_.follow_play();
  if (hides_working(workspace_, session_.duel)) return draw_game_alone(ui, area);

  const bool has_values = has_table(session_.instance());
  if (const Text period = describe_period(session_.instance().values());
      has_values && !period.empty()) {
    ui.paragraph(area.cut_top(ui.height_of(period, kMutedNote, area.width), ui.gap()), period,
                 kMutedNote);
  }

  mex_.follow(session_.duel.position().piles()[piles_.chosen()]);
  if (!has_values && area.width >= kColumnsFromWidth) return draw_strategy_in_columns(ui, area);
  const bool in_columns = area.width >= kColumnsFromWidth && area.height < kColumnsBelowHeight;
  return in_columns ? draw_in_columns(ui, area) : draw_in_rows(ui, area);
}

void FimberView::on_solved(bool fresh) {
  if (fresh) piles_.choose(0);
  mex_.on_solved(fresh);
}

// Piles that are too large for these moves may suit others.
void FimberView::add_remedies(Toolbar& toolbar) {
  add_choice_of_moves(toolbar, workspace_, nullptr);
}

bool FimberView::has_xor() const {
  const Method method = session_.instance().method();
  return method == Method::Xor || method == Method::MisereNim;
}

float FimberView::draw_game_alone(Ui& ui, Rect area) {
  const SidePanel side(ui, area);
  const float least = piles_.least_height(ui, side.main_width());
  Rect piles = area.cut_top(side.beside() ? std::max(least, area.height) : least, ui.gap());
  const Rect history = side.cut(piles, area, kHistoryHeight);
  piles_.draw(ui, piles);
  draw_history(ui, history, history_, workspace_, session_);
  return history.bottom();
}

float FimberView::draw_in_rows(Ui& ui, Rect area) {
  const SidePanel side(ui, area);
  Rect piles = area.cut_top(piles_.least_height(ui, side.main_width()), ui.gap());
  const Rect table = has_xor() ? side.cut(piles, area, xor_.height(ui, area.width)) : Rect();
  piles_.draw(ui, piles);
  if (has_xor()) xor_.draw(ui, table);

  const bool has_values = has_table(session_.instance());
  const float least = has_values ? mex_.least_height(ui, side.main_width())
                                 : strategy_.height(ui, side.main_width());
  Rect working = area.cut_top(
      side.beside() ? std::max({least, area.height, kLeastHistoryHeight}) : least, ui.gap());
  const Rect history = side.cut(working, area, kHistoryHeight);
  has_values ? mex_.draw(ui, working) : strategy_.draw(ui, working);
  draw_history(ui, history, history_, workspace_, session_);
  return history.bottom();
}

float FimberView::draw_in_columns(Ui& ui, Rect area) {
  Rect mex = area.cut_right(area.width * kMexShare, ui.gap());
  Rect middle = area.cut_right(SidePanel::kWidth, ui.gap());
  area.height = std::max(
      {area.height, piles_.least_height(ui, area.width), mex_.least_height(ui, mex.width)});
  mex.height = middle.height = area.height;

  const float table =
      std::min(xor_.height(ui, middle.width), middle.height - ui.gap() - kLeastHistoryHeight);
  piles_.draw(ui, area);
  xor_.draw(ui, middle.cut_top(table, ui.gap()));
  mex_.draw(ui, mex);
  draw_history(ui, middle, history_, workspace_, session_);
  return area.bottom();
}

float FimberView::draw_strategy_in_columns(Ui& ui, Rect area) {
  const float column = area.width * kStrategyShare;
  Rect right = area.cut_right(column, ui.gap());
  Rect table = has_xor() ? area.cut_right(column, ui.gap()) : Rect();
  const float strategy = strategy_.height(ui, column);
  area.height = std::max({area.height, piles_.least_height(ui, area.width),
                          strategy + ui.gap() + kLeastHistoryHeight});
  right.height = table.height = area.height;

  piles_.draw(ui, area);
  if (has_xor()) xor_.draw(ui, table);
  strategy_.draw(ui, right.cut_top(strategy, ui.gap()));
  draw_history(ui, right, history_, workspace_, session_);
  return area.bottom();
}

}  // namespace nimbell::ui
