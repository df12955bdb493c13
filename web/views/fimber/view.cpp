#include "web/views/fimber/view.hpp"

#include <algorithm>

#include "core/fimber/game.hpp"
#include "core/fimber/stage_messages.hpp"
#include "core/support/bits.hpp"
#include "web/views/play.hpp"
#include "web/views/side_panel.hpp"

namespace nimbell::ui {

using namespace fimber;

namespace {

constexpr std::string_view kFirstList = "1,3,4";

// A value is at most the number of moves that its pile allows, and Fibonacci's stay below 16.
int bits_needed(const MoveSet& moves, Pile largest) {
  constexpr Value kFourBits = 15;
  const Value most =
      moves.kind() == MoveSet::Kind::Fibonacci ? kFourBits : moves.count_up_to(largest);
  return bits_in(std::max(most, kFourBits));
}

// Of the XOR table where it is below the piles: its first rows and the total.
float xor_height(const Ui& ui, std::size_t piles) {
  constexpr std::size_t kMostRows = 5;
  constexpr float kHeadingAndPadding = 48;
  return times(std::min(piles, kMostRows) + 1, ui.row_height()) + kHeadingAndPadding;
}

// Each digit has a cell of its own, so that the rows line up whatever the font's widths.
void draw_bits(Ui& ui, Rect area, Value value, int width, bool bold) {
  constexpr float kWidestDigit = 13;
  constexpr float kNarrowestDigit = 6;
  constexpr float kSizePerWidth = 1.4F;
  constexpr float kOneBarHeight = 10;
  constexpr float kZeroBarHeight = 2;
  const float pitch = std::min(area.width / times(width, 1), kWidestDigit);
  for (const char digit : binary(value, width)) {
    const Rect cell = area.cut_left(pitch);
    const Colour colour = digit == '1' ? Colour::Ink : Colour::Muted;
    if (pitch >= kNarrowestDigit) {
      ui.label(cell.inset(-1, 0), digit - '0',
               {std::min(pitch * kSizePerWidth, kNoteSize), colour, bold}, Align::Centre);
    } else {  // Plain Nim's sixty bits become a bar code.
      ui.fill(Rect::around(cell.centre(), pitch - kHairline,
                           digit == '1' ? kOneBarHeight : kZeroBarHeight),
              colour);
    }
  }
}

}  // namespace

float FimberView::draw(Ui& ui, Rect area) {
  const Toolbar buttons = toolbar(ui);
  draw_heading(ui, area, session_.sentence(), &buttons);
  if (const Text period = describe_period(session_.instance().values()); !period.empty()) {
    ui.paragraph(area.cut_top(ui.height_of(period, kMutedNote, area.width), ui.gap()), period,
                 kMutedNote);
  }

  const SidePanel side(ui, area);
  Rect piles = area.cut_top(piles_.height(ui, side.main_width()), ui.gap());
  const Rect table = side.cut(piles, area, xor_height(ui, session_.input().piles.size()));
  piles_.draw(ui, piles);
  draw_xor(ui, table);

  mex_.follow(session_.duel.position().piles()[piles_.chosen()]);
  const float least = mex_.least_height(ui, side.main_width());
  Rect mex = area.cut_top(side.beside() ? std::max(least, area.height) : least, ui.gap());
  const Rect history = side.cut(mex, area, kHistoryHeight);
  mex_.draw(ui, mex);
  const auto turns = session_.duel.match().turns();
  draw_history(
      ui, history, history_, session_.duel,
      [&](std::size_t turn) { return app::HeapsPlay::name_of(turns[turn].move); },
      app::HeapsPlay::name_of);
  return history.bottom();
}

void FimberView::on_solved(bool fresh) {
  if (fresh) piles_.choose(0);
  mex_.on_solved(fresh);
}

void FimberView::add_choice_of_moves(Toolbar& buttons) {
  const MoveSet& moves = session_.instance().values().moves();
  const auto choice = [&](std::string name, const Message& label, MoveSet::Kind kind,
                          std::string_view set) {
    const bool selected = moves.kind() == kind;
    return Choice{std::move(name), label,
                  [this, set, selected] {
                    if (!selected) workspace_.notify(set_moves(std::string(set)));
                  },
                  selected};
  };
  Menu menu{"moves",
            {},
            {choice("moves-fibonacci", msg::moves_fibonacci, MoveSet::Kind::Fibonacci, "fibonacci"),
             choice("moves-any", msg::moves_any, MoveSet::Kind::Any, "any"),
             choice("moves-list", msg::moves_list, MoveSet::Kind::List, kFirstList)}};
  menu.label = {msg::moves_menu, std::ranges::find(menu.choices, true, &Choice::selected)->label};

  buttons.add(menu);
  if (moves.kind() != MoveSet::Kind::List) return;
  buttons.add(TextField{"move-list", msg::moves_field, moves.name(),
                        [this](const std::string& typed) { return set_moves(typed); },
                        TextField::kUsualWidth, false, Control::Kind::Words});
}

Toolbar FimberView::toolbar(Ui& ui) {
  Toolbar buttons(ui);
  add_play_buttons(buttons, session_.duel);
  buttons.split();
  if (workspace_.problem().allows_variants) add_choice_of_moves(buttons);
  buttons.add({.name = "edit",
               .label = msg::edit_piles,
               .action = [this] { piles_.toggle_editing(); },
               .look = piles_.editing() ? Look::Chosen : Look::Plain,
               .keys = "KeyE"});
  add_keys_button(ui, buttons);
  return buttons;
}

// Moves under which the piles are out of reach are refused: the stage would have nothing to
// show, and so no way back.
Text FimberView::set_moves(const std::string& name) {
  const auto rules = HeapRules::of(workspace_.problem(), name);
  if (!rules) return rules.error().cause;
  const Field field = rules->size_field();
  const Pile largest = session_.instance().largest_pile();
  if (largest > field.limit) return {field.too_large, largest, field.limit};
  workspace_.edit_variant(rules->variant());
  return {};
}

void FimberView::draw_xor(Ui& ui, Rect rect) {
  constexpr int kMostBitsInLine = 8;
  constexpr float kBitsShare = 0.3F;
  constexpr float kFirstLineHeight = 26;

  const Position& position = session_.duel.position();
  const Values& values = session_.instance().values();
  const int most_bits = bits_needed(values.moves(), session_.instance().largest_pile());
  // Long numbers take a line of their own, with the bits under them.
  const bool stacked = most_bits > kMostBitsInLine;
  const float row_height = stacked ? kTwoLineRowHeight : ui.row_height();

  Rect area = panel_for_table(ui, rect);
  const Columns columns = stacked ? Columns{0.22F, 0.78F} : Columns{0.21F, 0.3F, 0.19F, kBitsShare};
  const bool scrolls =
      times(position.piles().size() + 1, row_height) > area.height - Columns::kHeadingHeight;
  const float width = area.width - (scrolls ? Scroller::kBar : 0);
  Rect heading = area.cut_top(Columns::kHeadingHeight);
  heading.width = width;
  if (stacked) {
    columns.draw_heading(ui, heading, {msg::column_pile, msg::column_stones});
  } else {
    columns.draw_heading(
        ui, heading, {msg::column_pile, msg::column_stones, msg::column_value, msg::column_binary});
  }
  const auto draw_row = [&](Rect row, const Text& name, const Text& stones, Value value,
                            bool bold) {
    const Style style{kNoteSize, Colour::Ink, bold};
    row.width = width;
    if (stacked) {
      columns.draw_row(ui, row.cut_top(kFirstLineHeight), {name, value}, style, false);
      draw_bits(ui, second_line(row), value, most_bits, bold);
    } else {
      columns.draw_row(ui, row, {name, stones, value}, style, !bold);
      draw_bits(ui, row.cut_right(row.width * kBitsShare), value, most_bits, bold);
    }
  };

  area.height = std::min(area.height, times(position.piles().size() + 1, row_height));
  const Rect total = area.cut_bottom(row_height);
  if (session_.duel.hints) draw_row(total, msg::xor_row, {}, position.total(), true);
  xor_rows_.follow(piles_.chosen());
  xor_rows_.draw(ui, {"xor", area, Direction::Down, position.piles().size(), row_height},
                 [&](std::size_t index, Rect row) {
                   const Pile size = position.piles()[index];
                   pickable_row(ui, {.name = "row-" + std::to_string(index + 1),
                                     .rect = row,
                                     .label = {msg::pile_summary, index + 1, size, values.of(size)},
                                     .selected = index == piles_.chosen(),
                                     .action = [this, index] { piles_.choose(index); }});
                   draw_row(row, index + 1, size, values.of(size), false);
                 });
}

}  // namespace nimbell::ui
