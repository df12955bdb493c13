// What the views of games that can be played share: the toolbar and the history.
#pragma once

#include <algorithm>
#include <cstddef>

#include "core/messages/catalogue/play.hpp"
#include "web/app/duel.hpp"
#include "web/app/workspace.hpp"
#include "web/widgets/scroller.hpp"
#include "web/widgets/table.hpp"
#include "web/widgets/toolbar.hpp"

namespace nimbell::ui {

// Values, digits and strategies would give a hidden answer away. Turning the hints on asks for
// them.
inline bool hides_working(const app::Workspace& workspace, const auto& duel) {
  return workspace.document().hidden && !duel.hints;
}

// Of the history where it is below the board.
inline constexpr float kHistoryHeight = 222;

// Of the history where it shares a column: its heading and two rows.
inline constexpr float kLeastHistoryHeight = 134;

constexpr Colour colour_of(Side side) {
  return colour_of(app::emphasis_of(side));
}

template <class Position>
void add_play_buttons(Toolbar& toolbar, app::Duel<Position>& duel) {
  Menu seats{"seating", app::title_of(duel.seating), {}};
  for (const Seating seating : app::kSeatings) {
    seats.choices.push_back({"seating-" + std::string(id_of(seating)), app::title_of(seating),
                             [&duel, seating] { duel.seating = seating; },
                             seating == duel.seating});
  }
  constexpr Look kPlain = Look::Plain;
  toolbar.add(seats)
      .add({"hints",
            duel.hints ? msg::hints_on : msg::hints_off,
            [&duel] { duel.hints = !duel.hints; },
            true,
            kPlain,
            {},
            "KeyH"})
      .add_repeating({"undo", msg::take_back, [&duel] { duel.undo(); }, duel.can_undo(), kPlain,
                      msg::take_back_help, "KeyU"})
      .tie()
      .add_repeating({"redo", msg::redo, [&duel] { duel.redo(); }, duel.can_redo(), kPlain,
                      msg::play_again_help, "Shift+KeyU"})
      .add({"restart",
            msg::restart,
            [&duel] { duel.restart(); },
            duel.match().can_undo(),
            kPlain,
            {},
            "Home"});
}

// The button of a legal move. A hint is in its words as well as its colour.
template <class Position>
Button move_button(app::Duel<Position>& duel, typename Position::Move move, std::string name,
                   const Text& label) {
  Button button{std::move(name), label, [&duel, move] { duel.play(move); }, duel.users_turn()};
  if (duel.hints && duel.users_turn()) {
    const bool wins = duel.position().wins(move);
    button.note = wins ? msg::wins : msg::loses;
    button.look = wins ? Look::Good : Look::Quiet;
  }
  return button;
}

// `describe` words the move of a turn.
template <class Session, class Describe>
void draw_history(Ui& ui, Rect rect, Scroller& scroller, const app::Workspace& workspace,
                  const Session& session, Describe describe) {
  const auto& duel = session.duel;
  // A slip tells who could have won, so without hints it waits for the end and for the answer.
  const bool marks_slips =
      duel.hints || (duel.position().is_over() && !workspace.document().hidden);
  constexpr float kFirstLineHeight = 24;
  constexpr Style kSlipStyle{kCaptionSize, Colour::Bad, true};
  Rect area = panel_for_table(ui, rect);
  const auto turns = duel.match().turns();
  constexpr std::size_t kTwoDigits = 99;
  const float numbers = ui.width_of(std::max(turns.size(), kTwoDigits), kNote) + Columns::kGap;
  const float players = ui.width_of(msg::nimbell, kStrong) + 2 * Columns::kGap;
  const Columns columns{numbers, players, area.width - 2 * kRowPadding - numbers - players};
  columns.draw_heading(ui, area, {msg::column_turn, msg::column_player, msg::column_move});
  if (turns.empty()) {
    draw_no_rows(ui, area, msg::no_moves_yet);
    return;
  }

  scroller.follow(turns.size() - 1);
  scroller.draw(ui, {"history", area, Direction::Down, turns.size(), kTwoLineRowHeight},
                [&](std::size_t index, Rect row) {
                  const auto better = marks_slips ? turns[index].better : std::nullopt;
                  const Text player = app::player_name(duel.seating, side_of_turn(index));
                  if (!better) {
                    columns.draw_row(ui, row, {index + 1, player, describe(index)});
                    return;
                  }
                  ui.add({.name = "slip-" + std::to_string(index + 1),
                          .rect = row,
                          .kind = Control::Kind::Area});
                  ui.fill(row, Colour::Highlight);
                  columns.draw_row(ui, row.cut_top(kFirstLineHeight),
                                   {index + 1, player, describe(index)}, kNote, false);
                  ui.label(second_line(row), {msg::lost_the_win, session.name_of(*better)},
                           kSlipStyle);
                });
}

template <class Session>
void draw_history(Ui& ui, Rect rect, Scroller& scroller, const app::Workspace& workspace,
                  const Session& session) {
  draw_history(ui, rect, scroller, workspace, session, [&](std::size_t turn) {
    return session.name_of(session.duel.match().turns()[turn].move);
  });
}

}  // namespace nimbell::ui
