#include "web/views/fimber/mex_panel.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "core/fimber/game.hpp"
#include "core/text/catalogue/piles.hpp"

namespace nimbell::ui {

using namespace fimber;

namespace {

constexpr float kStripHeight = 92;
constexpr float kLeastChartHeight = 104;
constexpr float kCaptionHeight = 18;

// Even small piles get a chart that is long enough to show the pattern.
constexpr Pile kShortestChart = 200;
constexpr std::uint64_t kMostMovesListed = 1000;

float reached_height(const Ui& ui) {
  return ui.row_height() - 2 + Scroller::kBar;
}

}  // namespace

void MexPanel::follow(Pile size) {
  if (std::exchange(followed_, size) != size) pick(size);
}

void MexPanel::on_solved(bool fresh) {
  followed_.reset();
  last_ = std::max(session_.largest_pile(), kShortestChart);
  session_.reach(last_);
  timeline_.invalidate();
  if (!fresh) return;
  timeline_.viewport.set_last(last_);
  timeline_.viewport.show(0, kShortestChart + 1);
}

float MexPanel::least_height(Ui& ui, float width) {
  width -= 2 * kPanelPadding;
  return title_room(ui, width) + tools(ui).height(width) + 4 + ui.height_of(sentence(), {}, width) +
         kStripHeight + reached_height(ui) + kLeastChartHeight + kCaptionHeight + 2 * kPanelPadding;
}

void MexPanel::draw(Ui& ui, Rect rect) {
  Rect area = ui.panel(rect);
  const Toolbar buttons = tools(ui);
  const float above = title_room(ui, area.width);
  if (above > 0) ui.paragraph(area.cut_top(above), title(), kTitle);
  Rect row = area.cut_top(buttons.height(area.width), 4);
  buttons.draw(above > 0 ? row : row.cut_right(buttons.width(), 8));
  if (above == 0) ui.label(row, title(), kTitle);

  const Text words = sentence();
  ui.paragraph(area.cut_top(ui.height_of(words, {}, area.width)), words);
  draw_strip(ui, area.cut_top(kStripHeight));
  draw_reached(ui, area.cut_top(reached_height(ui)));
  const Rect caption = area.cut_bottom(kCaptionHeight).moved(0, 4);
  draw_chart(ui, area);
  ui.label(caption,
           {msg::values_shown, timeline_.viewport.shown().first, timeline_.viewport.shown().last},
           {12, Colour::Muted});
}

Text MexPanel::title() const {
  return {msg::why_value, size_, session_.values().of(size_)};
}

// The height that the title takes above the tools; 0 where it fits beside them.
float MexPanel::title_room(Ui& ui, float width) {
  const bool beside = !ui.narrow() && ui.width_of(title(), kTitle) + 8 + tools(ui).width() <= width;
  return beside ? 0 : ui.height_of(title(), kTitle, width) + 6;
}

Text MexPanel::sentence() const {
  const Values& values = session_.values();
  if (values.moves().count_up_to(size_) == 0) return msg::mex_of_nothing;
  if (values.moves().kind() == MoveSet::Kind::Any) return {msg::mex_of_all, size_};

  std::set<Value> reached;
  for (const Pile take : values.moves().up_to(size_)) reached.insert(values.of(size_ - take));
  return {msg::mex_sentence, Text::join({reached.begin(), reached.end()}, ", "), values.of(size_),
          reached.size()};
}

Toolbar MexPanel::tools(Ui& ui) {
  Toolbar buttons(ui);
  const Submit submit =
      number_from(0, session_.values().limit(), [this](Pile size) { pick(size); });
  buttons.add(TextField{"size", msg::size_field, with_separators(size_), submit, 72});
  timeline_.add_buttons(buttons, size_);
  return buttons;
}

void MexPanel::pick(Pile size) {
  size_ = size;
  last_ = std::max(last_, size);
  session_.reach(last_);
}

// The sizes just below the chosen one, with an arc from each that one move reaches.
void MexPanel::draw_strip(Ui& ui, Rect area) {
  const Values& values = session_.values();
  const Rect sizes = area.cut_bottom(20, 2);
  const Rect cells = area.cut_bottom(34);
  const float least =
      std::max(ui.width_of(std::max<Pile>(size_, 99), {12}) + 10, ui.row_height() + 4);
  const auto count = static_cast<Pile>(std::max(cells.width / least, 1.0F));
  const float pitch = cells.width / times(count, 1);
  const Pile first = size_ + 1 - std::min(size_ + 1, count);
  const auto x_of = [&](Pile size) { return cells.x + times(size - first, pitch) + pitch / 2; };

  for (Pile size = first; size < first + count && size <= last_; ++size) {
    const bool chosen = size == size_;
    const bool reached = size < size_ && values.moves().allows(size_ - size);
    const Rect cell = Rect::around({x_of(size), cells.centre().y}, pitch - 3, cells.height);
    const PointerState state =
        ui.add({.name = "size-" + std::to_string(size),
                .rect = {cell.x, cell.y, cell.width, sizes.bottom() - cell.y},
                .label = {msg::size_value, size, values.of(size)},
                .selected = chosen,
                .action = [this, size] { pick(size); }});
    ui.fill(cell, state.hovered ? Colour::Line : Colour::Page, 6);
    if (chosen || reached) ui.fill(cell, {Colour::First, chosen ? 1 : 0.16F}, 6);
    ui.label(cell.inset(2, 0), values.of(size), {16, chosen ? Colour::Panel : Colour::Ink, reached},
             Align::Centre);
    ui.label({cell.x, sizes.y, cell.width, 16}, size, {12, Colour::Muted}, Align::Centre);
    if (!reached) continue;
    const float rise =
        (area.height - 2) * 2 * (0.25F + 0.75F * times(size_ - size, 1) / times(size_ - first, 1));
    ui.arc({x_of(size), cells.y}, {(x_of(size) + x_of(size_)) / 2, cells.y - rise},
           {x_of(size_), cells.y}, Colour::First);
  }
}

// Every move, including those that land beyond the strip.
void MexPanel::draw_reached(Ui& ui, Rect area) {
  const Values& values = session_.values();
  const auto count =
      static_cast<std::size_t>(std::min(values.moves().count_up_to(size_), kMostMovesListed));
  if (count == 0) return;
  const auto words = [&](Pile take, Pile size) {
    return Text(msg::reaches, take, size, values.of(size));
  };
  const float pitch = ui.width_of(words(values.moves().nth(count - 1), size_), kCaption) + 28;
  reached_.draw(ui, {"reached", area, Direction::Right, count, pitch},
                [&](std::size_t index, Rect cell) {
                  const Pile take = values.moves().nth(index);
                  const Pile size = size_ - take;
                  cell.cut_right(6);
                  const PointerState state = ui.add({.name = "reach-" + std::to_string(take),
                                                     .rect = cell,
                                                     .label = words(take, size),
                                                     .action = [this, size] { pick(size); }});
                  ui.fill(cell, state.hovered ? Colour::Line : Colour::Page, 6);
                  ui.label(cell.inset(4, 0), words(take, size), {13}, Align::Centre);
                });
}

void MexPanel::draw_chart(Ui& ui, Rect area) {
  const auto extents = [this](app::Slice slice) {
    return std::array<Timeline::Range, 2>{session_.values().extent(slice.first, slice.last)};
  };
  const auto mark = [](const Timeline::Column& column) {
    return column.series[0].low == 0 ? std::optional(Colour::Bad) : std::nullopt;
  };
  timeline_.draw(ui, area,
                 {"values",
                  Timeline::Shape::Bars,
                  {Colour::Stone},
                  last_,
                  size_,
                  extents,
                  mark,
                  [this](Pile size) { pick(size); }});
}

}  // namespace nimbell::ui
