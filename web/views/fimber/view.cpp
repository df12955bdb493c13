#include "web/views/fimber/view.hpp"

#include <algorithm>

#include "core/fimber/game.hpp"
#include "core/fimber/stage_messages.hpp"
#include "web/views/fimber/moves_menu.hpp"
#include "web/views/play.hpp"
#include "web/views/side_panel.hpp"

namespace nimbell::ui {

using namespace fimber;

namespace {

// A laptop's screen is too low for two rows of panels, and wide enough for three columns.
constexpr float kColumnsFromWidth = 1180;
constexpr float kColumnsBelowHeight = 650;
constexpr float kMexShare = 0.34F;

}  // namespace

float FimberView::draw(Ui& ui, Rect area) {
  const Toolbar buttons = toolbar(ui);
  draw_heading(ui, area, session_.sentence(), &buttons);
  if (const Text period = describe_period(session_.instance().values()); !period.empty()) {
    ui.paragraph(area.cut_top(ui.height_of(period, kMutedNote, area.width), ui.gap()), period,
                 kMutedNote);
  }

  piles_.follow_play();
  mex_.follow(session_.duel.position().piles()[piles_.chosen()]);
  const bool in_columns = area.width >= kColumnsFromWidth && area.height < kColumnsBelowHeight;
  return in_columns ? draw_in_columns(ui, area) : draw_in_rows(ui, area);
}

void FimberView::on_solved(bool fresh) {
  if (fresh) piles_.choose(0);
  mex_.on_solved(fresh);
}

// Piles that are too large for these moves may suit others.
void FimberView::add_remedies(Toolbar& toolbar) {
  add_choice_of_moves(toolbar, workspace_, 0);
}

Toolbar FimberView::toolbar(Ui& ui) {
  Toolbar buttons(ui);
  add_play_buttons(buttons, session_.duel);
  add_choice_of_moves(buttons.split(), workspace_, session_.instance().largest_pile());
  buttons.add({.name = "edit",
               .label = msg::edit_piles,
               .action = [this] { piles_.toggle_editing(); },
               .look = piles_.editing() ? Look::Chosen : Look::Plain,
               .keys = "KeyE"});
  add_keys_button(ui, buttons);
  return buttons;
}

float FimberView::draw_in_rows(Ui& ui, Rect area) {
  const SidePanel side(ui, area);
  Rect piles = area.cut_top(piles_.least_height(ui, side.main_width()), ui.gap());
  const Rect table = side.cut(piles, area, xor_.height(ui, area.width));
  piles_.draw(ui, piles);
  xor_.draw(ui, table);

  const float least = mex_.least_height(ui, side.main_width());
  Rect mex = area.cut_top(side.beside() ? std::max(least, area.height) : least, ui.gap());
  const Rect history = side.cut(mex, area, kHistoryHeight);
  draw_working(ui, mex, history);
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
  draw_working(ui, mex, middle);
  return area.bottom();
}

void FimberView::draw_working(Ui& ui, Rect mex, Rect history) {
  mex_.draw(ui, mex);
  const auto turns = session_.duel.match().turns();
  draw_history(
      ui, history, history_, session_.duel,
      [&](std::size_t turn) { return app::HeapsPlay::name_of(turns[turn].move); },
      app::HeapsPlay::name_of);
}

}  // namespace nimbell::ui
