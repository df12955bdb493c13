#include "web/views/heaps/mex_panel.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "core/games/heaps/engine.hpp"
#include "core/games/heaps/heap_stage_messages.hpp"
#include "web/views/heaps/size_strip.hpp"

namespace nimbell::ui {

using namespace fimber;

namespace {

// The panel's parts, from the top.
constexpr float kSizeFieldWidth = 72;
constexpr float kGapUnderTools = 4;
constexpr float kLeastPlotHeight = 60;
constexpr float kCaptionDrop = 4;

// Even small piles get a chart that is long enough to show the pattern.
constexpr Pile kShortestChart = 200;
constexpr std::uint64_t kMostMovesListed = 1000;

float reached_height(const Ui& ui) {
  constexpr float kShorterThanRow = 2;
  return ui.row_height() - kShorterThanRow + Scroller::kBar;
}

}  // namespace

void MexPanel::follow(Pile size) {
  if (std::exchange(followed_, size) != size) pick(size);
}

void MexPanel::on_solved(bool fresh) {
  followed_.reset();
  last_ = std::max(session_.instance().largest_pile(), kShortestChart);
  session_.instance().values().reach(last_);
  timeline_.invalidate();
  if (!fresh) return;
  timeline_.viewport.set_last(last_);
  timeline_.viewport.show(0, kShortestChart + 1);
}

float MexPanel::least_height(Ui& ui, float width) {
  width -= 2 * kPanelPadding;
  return title_room(ui, width) + tools(ui).height(width) + kGapUnderTools +
         ui.height_of(sentence(), kBody, width) + SizeStrip::kHeight + reached_height(ui) +
         Timeline::height_for(ui, kLeastPlotHeight) + caption_height(ui, width) + 2 * kPanelPadding;
}

void MexPanel::draw(Ui& ui, Rect rect) {
  Rect area = ui.panel(rect);
  const Toolbar buttons = tools(ui);
  const float above = title_room(ui, area.width);
  if (above > 0) ui.paragraph(area.cut_top(above), title(), kTitle);
  Rect row = area.cut_top(buttons.height(area.width), kGapUnderTools);
  buttons.draw(above > 0 ? row : row.cut_right(buttons.width(), kGapBesideTitle));
  if (above == 0) ui.label(row, title(), kTitle);

  const Text words = sentence();
  ui.paragraph(area.cut_top(ui.height_of(words, kBody, area.width)), words);
  draw_strip(ui, area.cut_top(SizeStrip::kHeight));
  draw_reached(ui, area.cut_top(reached_height(ui)));
  const Rect caption = area.cut_bottom(caption_height(ui, area.width)).moved(0, kCaptionDrop);
  draw_chart(ui, area);
  ui.paragraph(
      caption,
      {msg::values_shown, timeline_.viewport.shown().first, timeline_.viewport.shown().last},
      kFinePrint);
}

Text MexPanel::title() const {
  return {msg::why_value, size_, session_.instance().values().of(size_)};
}

// The height that the title takes above the tools; 0 where it fits beside them.
float MexPanel::title_room(Ui& ui, float width) {
  const bool beside =
      !ui.narrow() && ui.width_of(title(), kTitle) + kGapBesideTitle + tools(ui).width() <= width;
  return beside ? 0 : ui.height_of(title(), kTitle, width) + kGapUnderTitle;
}

// At least that of the largest sizes, so that the chart stands still while it is zoomed.
float MexPanel::caption_height(const Ui& ui, float width) const {
  const auto [first, last] = timeline_.viewport.shown();
  return std::max(ui.height_of({msg::values_shown, last_, last_}, kFinePrint, width),
                  ui.height_of({msg::values_shown, first, last}, kFinePrint, width));
}

Text MexPanel::sentence() const {
  const Values& values = session_.instance().values();
  if (values.moves().count_up_to(size_) == 0) return msg::mex_of_nothing;
  if (values.moves().is_chain()) return {msg::mex_of_chain, values.of(size_)};

  std::set<Value> reached;
  for (const Pile take : values.moves().takes_up_to(size_)) reached.insert(values.of(size_ - take));
  return {msg::mex_sentence, Text::join({reached.begin(), reached.end()}, ", "), values.of(size_),
          reached.size()};
}

Toolbar MexPanel::tools(Ui& ui) {
  Toolbar buttons(ui);
  const Submit submit =
      number_from(0, session_.instance().values().limit(), [this](Pile size) { pick(size); });
  buttons.add(TextField{"size", msg::size_field, with_separators(size_), submit, kSizeFieldWidth});
  timeline_.add_buttons(buttons, size_);
  return buttons;
}

void MexPanel::pick(Pile size) {
  size_ = size;
  last_ = std::max(last_, size);
  session_.instance().values().reach(last_);
}

void MexPanel::draw_strip(Ui& ui, Rect area) {
  const Values& values = session_.instance().values();
  const auto face = [&](Pile size) {
    return SizeFace{values.of(size), {msg::size_value, size, values.of(size)}};
  };
  SizeStrip{values.moves(), size_, last_, face, [this](Pile size) { pick(size); }}.draw(ui, area);
}

// Every move, including those that land beyond the strip.
void MexPanel::draw_reached(Ui& ui, Rect area) {
  constexpr float kRoomAroundWords = 28;
  constexpr float kPadding = 4;
  const Values& values = session_.instance().values();
  const auto count =
      static_cast<std::size_t>(std::min(values.moves().count_up_to(size_), kMostMovesListed));
  if (count == 0) return;
  const auto words = [&](Pile take, Pile size) {
    return Text(msg::reaches, take, size, values.of(size));
  };
  const float pitch =
      ui.width_of(words(values.moves().nth(count - 1, size_), size_), kCaption) + kRoomAroundWords;
  reached_.rewind_for(size_);
  reached_.draw(
      ui, {"reached", area, Direction::Right, count, pitch}, [&](std::size_t index, Rect cell) {
        const Pile take = values.moves().nth(index, size_);
        const Pile size = size_ - take;
        cell.cut_right(kControlGap);
        const PointerState state = ui.add({.name = "reach-" + std::to_string(take),
                                           .rect = cell,
                                           .label = words(take, size),
                                           .action = [this, size] { pick(size); }});
        ui.fill(cell, state.hovered ? Colour::Line : Colour::Page, kCellRadius);
        ui.label(cell.inset(kPadding, 0), words(take, size), {kCaptionSize}, Align::Centre);
      });
}

void MexPanel::draw_chart(Ui& ui, Rect area) {
  const auto extents = [this](app::Slice slice) {
    return std::array<Timeline::Range, 2>{
        session_.instance().values().extent(slice.first, slice.last)};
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
