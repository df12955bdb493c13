#include "web/views/heaps/size_strip.hpp"

#include <algorithm>
#include <string>

namespace nimbell::ui {

using namespace fimber;

namespace {

// The strip: arcs, then cells that hold the values, then the sizes.
namespace strip {
constexpr float kCellHeight = 34;
constexpr float kCellGap = 3;
constexpr float kCellPadding = 2;
constexpr float kValueSize = 16;
constexpr float kReachedTint = 0.16F;
constexpr float kSizesGap = 2;
constexpr float kSizesHeight = 20;
constexpr float kSizeLineHeight = 16;
}  // namespace strip

// Room for the size under a cell, and for a finger.
float least_cell_pitch(const Ui& ui, Pile largest) {
  constexpr Pile kTwoDigits = 99;
  constexpr float kRoomAroundSize = 10;
  constexpr float kWiderThanRow = 4;
  return std::max(ui.width_of(std::max(largest, kTwoDigits), kFinePrint) + kRoomAroundSize,
                  ui.row_height() + kWiderThanRow);
}

// Longer moves arch higher. A curve reaches half the height of its control point.
float arc_control_height(float room, Pile take, Pile longest) {
  constexpr float kHeadroom = 2;
  constexpr float kLeastShare = 0.25F;
  return (room - kHeadroom) * 2 *
         (kLeastShare + (1 - kLeastShare) * times(take, 1) / times(longest, 1));
}

void draw_period_bar(Ui& ui, Rect under, Pile size, Period period) {
  constexpr float kThickness = 3;
  constexpr float kBreak = 5;
  if (size < period.start) return;
  const Pile place = (size - period.start) % period.length;
  Rect bar = under.cut_bottom(kThickness);
  if (place == 0) bar.cut_left(kBreak);
  if (place + 1 == period.length) bar.cut_right(kBreak);
  ui.fill(bar, Colour::Stone);
}

}  // namespace

void SizeStrip::draw(Ui& ui, Rect area) const {
  const Rect sizes = area.cut_bottom(strip::kSizesHeight, strip::kSizesGap);
  const Rect cells = area.cut_bottom(strip::kCellHeight);
  const auto count = static_cast<Pile>(std::max(cells.width / least_cell_pitch(ui, chosen), 1.0F));
  const float pitch = cells.width / times(count, 1);
  const Pile first = chosen + 1 - std::min(chosen + 1, count);
  const auto x_of = [&](Pile size) { return cells.x + times(size - first, pitch) + pitch / 2; };

  for (Pile size = first; size < first + count && size <= last; ++size) {
    const bool is_chosen = size == chosen;
    const bool reached = size < chosen && moves.allows(chosen - size, chosen);
    const auto [words, label, colour] = face(size);
    const Rect cell =
        Rect::around({x_of(size), cells.centre().y}, pitch - strip::kCellGap, cells.height);
    const PointerState state =
        ui.add({.name = "size-" + std::to_string(size),
                .rect = {cell.x, cell.y, cell.width, sizes.bottom() - cell.y},
                .label = label,
                .selected = is_chosen,
                .action = [choose = pick, size] { choose(size); }});
    ui.fill(cell, state.hovered ? Colour::Line : Colour::Page, kCellRadius);
    if (is_chosen || reached)
      ui.fill(cell, {Colour::First, is_chosen ? 1 : strip::kReachedTint}, kCellRadius);
    ui.label(
        cell.inset(strip::kCellPadding, 0), words,
        {strip::kValueSize, is_chosen ? Colour::Panel : colour, reached || colour == Colour::Bad},
        Align::Centre);
    ui.label({cell.x, sizes.y, cell.width, strip::kSizeLineHeight}, size, kFinePrint,
             Align::Centre);
    if (period)
      draw_period_bar(ui, Rect::around({x_of(size), sizes.centre().y}, pitch, sizes.height), size,
                      *period);
    if (!reached) continue;
    const float rise = arc_control_height(area.height, chosen - size, chosen - first);
    ui.arc({x_of(size), cells.y}, {(x_of(size) + x_of(chosen)) / 2, cells.y - rise},
           {x_of(chosen), cells.y}, Colour::First);
  }
}

}  // namespace nimbell::ui
