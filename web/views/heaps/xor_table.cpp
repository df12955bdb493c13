#include "web/views/heaps/xor_table.hpp"

#include <algorithm>

#include "core/games/heaps/engine.hpp"
#include "core/games/heaps/stage_messages.hpp"
#include "core/support/bits.hpp"
#include "web/widgets/table.hpp"

namespace nimbell::ui {

using namespace fimber;

namespace {

constexpr float kWidestBit = 13;
constexpr float kNarrowestBit = 8;
constexpr Style kTotalStyle{kNoteSize, Colour::Ink, true};

// A value is at most the number of moves that its pile allows, and Fibonacci's stay below 16.
Value largest_value(const MoveSet& moves, Pile largest) {
  constexpr Value kFourBits = 15;
  if (moves.kind() == MoveSet::Kind::Fibonacci) return kFourBits;
  // Under odd-even moves the pile just below may have more.
  return std::max({moves.count_up_to(largest), moves.count_up_to(largest - 1), kFourBits});
}

// Each digit has a cell of its own, so that the rows line up whatever the font's widths. The column
// of the highest bit of `marked` is tinted.
void draw_bits(Ui& ui, Rect area, Value value, int width, bool bold, Value marked) {
  constexpr float kSizePerWidth = 1.4F;
  constexpr float kOneBarHeight = 10;
  constexpr float kZeroBarHeight = 2;
  constexpr float kMarkTint = 0.16F;
  const float pitch = std::min(area.width / times(width, 1), kWidestBit);
  const int marked_place = marked == 0 ? -1 : width - bits_in(marked);
  for (int place = 0; const char digit : binary(value, width)) {
    const Rect cell = area.cut_left(pitch);
    if (place++ == marked_place) ui.fill(cell, {Colour::First, kMarkTint});
    const Colour colour = digit == '1' ? Colour::Ink : Colour::Muted;
    if (pitch >= kNarrowestBit) {
      ui.label(cell.inset(-1, 0), digit - '0',
               {std::min(pitch * kSizePerWidth, kNoteSize), colour, bold && digit == '1'},
               Align::Centre);
    } else {  // Plain Nim's sixty bits become a bar code.
      ui.fill(Rect::around(cell.centre(), pitch - kHairline,
                           digit == '1' ? kOneBarHeight : kZeroBarHeight),
              colour);
    }
  }
}

// The columns, as wide as their longest numbers. Where those do not fit in a line, the bits go
// under them, and plain Nim leaves out the values, which are the stones again.
class XorLayout {
 public:
  XorLayout(const Ui& ui, const HeapsInstance& instance, float panel_width) {
    const MoveSet& moves = instance.values().moves();
    const Value most = largest_value(moves, instance.largest_pile());
    const auto column = [&](const Text& title, float widest) {
      return std::max(ui.width_of(title, kCaption), widest) + Columns::kGap;
    };
    const float pile =
        column(msg::column_pile, std::max(ui.width_of(instance.input().piles.size(), kNote),
                                          ui.width_of(msg::xor_row, kTotalStyle)));
    const float stones = column(msg::column_stones, ui.width_of(instance.largest_pile(), kNote));
    const float value = column(msg::column_value, ui.width_of(most, kTotalStyle));
    bits_ = bits_in(most);
    columns_ = {pile, stones, value, column(msg::column_binary, times(bits_, kWidestBit))};
    if (columns_.natural_width() <= panel_width - 2 * kPanelPadding) return;

    const bool plain_nim = moves.kind() == MoveSet::Kind::Any;
    form_ = plain_nim ? Form::StackedNim : Form::Stacked;
    columns_ = plain_nim ? Columns{pile, stones} : Columns{pile, stones, value};
  }

  float row_height(const Ui& ui) const {
    return form_ == Form::OneLine ? ui.row_height() : kTwoLineRowHeight;
  }

  void draw_heading(Ui& ui, Rect row) const {
    draw_cells(ui, row, {msg::column_pile, msg::column_stones, msg::column_value}, kCaption, true);
    if (form_ == Form::OneLine)
      ui.label(columns_.cell(row, kBitsColumn), msg::column_binary, kCaption);
  }

  // The total is the row with no stones.
  void draw_row(Ui& ui, Rect row, const Text& name, const Text& stones, Value value,
                Value marked) const {
    constexpr float kFirstLineHeight = 26;
    const bool total = stones.empty();
    const bool one_line = form_ == Form::OneLine;
    draw_cells(ui, one_line ? row : row.cut_top(kFirstLineHeight),
               {name, form_ == Form::StackedNim ? Text(value) : stones, value},
               total ? kTotalStyle : kNote, one_line && !total);
    draw_bits(ui, one_line ? columns_.cell(row, kBitsColumn) : second_line(row), value, bits_,
              total, marked);
  }

 private:
  enum class Form : std::uint8_t { OneLine, Stacked, StackedNim };
  static constexpr std::size_t kBitsColumn = 3;

  void draw_cells(Ui& ui, Rect row, const std::array<Text, 3>& cells, Style style,
                  bool ruled) const {
    columns_.draw_row(ui, row, {cells[0], cells[1]}, style, ruled);
    if (form_ != Form::StackedNim) ui.label(columns_.cell(row, 2), cells[2], style);
  }

  Form form_ = Form::OneLine;
  Columns columns_{1};
  int bits_ = 0;
};

}  // namespace

float XorTable::height(const Ui& ui, float width) const {
  constexpr std::size_t kMostRows = 5;
  constexpr float kHeadingAndPadding = 48;
  const float row_height = XorLayout(ui, session_.instance(), width).row_height(ui);
  return times(std::min(session_.input().piles.size(), kMostRows) + 1, row_height) +
         kHeadingAndPadding;
}

void XorTable::draw(Ui& ui, Rect rect) {
  const Board& position = session_.duel.position();
  const XorLayout layout(ui, session_.instance(), rect.width);
  const float row_height = layout.row_height(ui);
  const float all_rows = times(position.piles().size() + 1, row_height);

  Rect area = panel_for_table(ui, rect);
  const Rect heading = area.cut_top(Columns::kHeadingHeight);
  const float width = area.width - (all_rows > area.height ? Scroller::kBar : 0);
  const auto clear_of_bar = [width](Rect row) { return row.cut_left(width); };
  layout.draw_heading(ui, clear_of_bar(heading));

  area.height = std::min(area.height, all_rows);
  const Rect total = clear_of_bar(area.cut_bottom(row_height));
  // In a chain, the piles with the total's highest bit are those to move in.
  const bool has_turned = position.method() == Method::MisereNim && position.large_piles() < 2;
  const bool marks = session_.duel.hints && position.values().moves().is_chain() && !has_turned;
  const Value marked = marks ? position.total() : 0;
  if (session_.duel.hints) layout.draw_row(ui, total, msg::xor_row, {}, position.total(), marked);
  rows_.follow(piles_.chosen());
  rows_.draw(ui, {"xor", area, Direction::Down, position.piles().size(), row_height},
             [&](std::size_t index, Rect row) {
               const Pile size = position.piles()[index];
               const Value value = position.values().of(size);
               pickable_row(ui, {.name = "row-" + std::to_string(index + 1),
                                 .rect = row,
                                 .label = {msg::pile_summary, index + 1, size, value},
                                 .selected = index == piles_.chosen(),
                                 .action = [this, index] { piles_.choose(index); }});
               layout.draw_row(ui, clear_of_bar(row), index + 1, size, value, marked);
             });
}

}  // namespace nimbell::ui
