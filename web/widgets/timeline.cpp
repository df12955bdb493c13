#include "web/widgets/timeline.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/text/catalogue/stage.hpp"

namespace nimbell::ui {
namespace {

using Range = Timeline::Range;

constexpr Style kTickStyle{12, Colour::Muted};
constexpr float kAxisHeight = 24;
constexpr float kMarkHeight = 12;

// A tick as "2.5M" where the spacing allows, since labels have little room.
Text tick_label(std::uint64_t value, std::uint64_t spacing) {
  if (spacing < 100'000 || value == 0) return value;
  int exponent = 6;
  std::uint64_t unit = 1'000'000;
  for (; spacing / 100 >= unit; unit *= 1000) exponent += 3;
  std::string label = with_separators(value / unit);
  if (value % unit != 0) label += "." + std::to_string(value % unit / (unit / 10));
  return Text::literal(label + (exponent == 6 ? "M" : "e" + std::to_string(exponent)));
}

// Maps values to heights, between round numbers.
struct Scale {
  Scale(Range data, float height) {
    const auto most_lines = static_cast<std::uint64_t>(std::clamp(height / 36, 2.0F, 5.0F));
    spacing = app::tick_spacing(std::max<std::uint64_t>(data.high - data.low, 1), most_lines);
    low = data.low / spacing * spacing;
    high = std::max((data.high + spacing - 1) / spacing * spacing, low + spacing);
  }

  float y_of(std::uint64_t value, Rect plot) const {
    return plot.bottom() - plot.height * static_cast<float>(static_cast<double>(value - low) /
                                                            static_cast<double>(high - low));
  }

  std::uint64_t spacing;
  std::uint64_t low;
  std::uint64_t high;
};

float x_of(const app::Viewport& viewport, std::uint64_t index, Rect plot, double cells = 0) {
  return plot.x + plot.width * static_cast<float>(viewport.fraction_of(index) +
                                                  cells / static_cast<double>(viewport.count()));
}

void draw_grid(Ui& ui, Rect plot, Rect labels, const Scale& scale) {
  for (std::uint64_t value = scale.low; value <= scale.high; value += scale.spacing) {
    const float y = scale.y_of(value, plot);
    ui.fill({plot.x, y, plot.width, 1}, Colour::Line);
    ui.label({labels.x, y - 8, labels.width, 16}, tick_label(value, scale.spacing), kTickStyle,
             Align::Right);
  }
}

// A column's range, and a joint to the column before wherever the two do not state.
void draw_band(Ui& ui, Rect column, const Scale& scale, Range range, Range before, Colour colour) {
  const auto stroke = [&](Range part, float x, float width) {
    const float top = scale.y_of(part.high, column);
    ui.fill({x, top - 1, width, scale.y_of(part.low, column) - top + 2}, {colour, 0.85F});
  };
  stroke(range, column.x, column.width);
  if (before.empty()) return;
  const Range gap{std::min(before.high, range.high), std::max(before.low, range.low)};
  if (gap.low < gap.high) stroke(gap, column.x - 1, std::min(2.0F, column.width));
}

// A dot where the column has room for one, and otherwise a tick.
void draw_mark(Ui& ui, Point centre, float column_width, Colour colour) {
  const float size = std::min(column_width, 7.0F);
  ui.fill(Rect::around(centre, size, std::max(size, 4.0F)), colour, size >= 5 ? 4 : 0);
}

void draw_names(Ui& ui, Rect margin, const Scale& scale, const std::array<Range, 2>& ends,
                const std::array<Text, 2>& names) {
  constexpr float kHeight = 15;
  if (ends[0].empty()) return;
  std::array<float, 2> y{};
  for (std::size_t i = 0; i < y.size(); ++i)
    y.at(i) = scale.y_of(std::midpoint(ends.at(i).low, ends.at(i).high), margin);
  const float apart =
      std::copysign(std::max(kHeight - std::abs(y[1] - y[0]), 0.0F), y[1] - y[0]) / 2;
  ui.label({margin.x, y[0] - apart - kHeight / 2, margin.width, kHeight}, names[0], {13});
  ui.label({margin.x, y[1] + apart - kHeight / 2, margin.width, kHeight}, names[1], {13});
}

}  // namespace

void Timeline::draw(Ui& ui, Rect area, const Chart& chart) {
  viewport.set_last(chart.last);
  if (std::exchange(followed_, chart.cursor) != chart.cursor) viewport.reveal(chart.cursor);

  area.cut_top(8);
  const Rect labels = area.cut_left(44, 8);
  Rect axis = area.cut_bottom(kAxisHeight);
  const Rect marks = area.cut_bottom(kMarkHeight);
  const Rect margin = chart.names[0].empty() ? Rect{} : area.cut_right(24, 6);
  const Rect plot = area;
  axis.width = plot.width;
  take_input(ui, {plot.x, plot.y - 8, plot.width, plot.height + 8 + kMarkHeight}, axis, chart);
  gather(plot.width, chart);

  Range data;
  for (const Column& column : columns_) {
    for (const Range& range : column.series) data.include(range);
  }
  if (data.empty() || viewport.shows_all() || chart.shape == Shape::Bars) data.include(0);
  const Scale scale(data, plot.height);
  draw_grid(ui, plot, labels, scale);
  draw_axis(ui, plot, axis);

  std::array<Range, 2> before;
  for (const Column& column : columns_) {
    const float x = x_of(viewport, column.slice.first, plot);
    const Rect place{x, plot.y, x_of(viewport, column.slice.last + 1, plot) - x, plot.height};
    const Rect bar = place.inset(place.width >= 4 ? 0.5F : 0, 0);
    for (std::size_t i = 0; i < column.series.size(); ++i) {
      const Range range = column.series.at(i);
      if (range.empty()) continue;
      if (chart.shape == Shape::Bands) {
        draw_band(ui, place, scale, range, std::exchange(before.at(i), range), chart.colours.at(i));
      } else {
        const float top = scale.y_of(range.high, plot);
        ui.fill({bar.x, top, bar.width, plot.bottom() - top}, chart.colours.at(i));
      }
    }
    if (const auto mark = chart.mark(column))
      draw_mark(ui, {place.centre().x, marks.centre().y + 1}, bar.width, *mark);
  }

  if (!margin.empty()) draw_names(ui, margin, scale, before, chart.names);

  if (chart.cursor >= viewport.shown().first && chart.cursor <= viewport.shown().last) {
    const float x = x_of(viewport, chart.cursor, plot, 0.5);
    ui.fill({x - 1, plot.y, 2, plot.height}, Colour::Ink);
    ui.circle({x, plot.y - 1}, 6, Colour::Ink);
  }
}

void Timeline::add_buttons(Toolbar& toolbar, std::uint64_t cursor) {
  const bool zoomed = !viewport.shows_all();
  toolbar
      .add({"zoom-out", Text::literal("−"), [this, cursor] { zoom_at(cursor, 4); }, zoomed,
            Look::Plain, msg::zoom_out, "Minus"})
      .add({"zoom-in", Text::literal("+"), [this, cursor] { zoom_at(cursor, 0.25); },
            viewport.can_zoom_in(), Look::Plain, msg::zoom_in, "Equal"})
      .add({"zoom-all", msg::zoom_all, [this] { viewport.show_all(); }, zoomed, Look::Plain,
            msg::zoom_all_help, "KeyA"});
}

void Timeline::take_input(Ui& ui, Rect plot, Rect axis, const Chart& chart) {
  ui.shortcut("PageUp", msg::pan_left, [this] { viewport.pan(-0.5); });
  ui.shortcut("PageDown", msg::pan_right, [this] { viewport.pan(0.5); });
  const ImGuiIO& io = ImGui::GetIO();
  const double fraction = std::clamp((ui.pointer().x - plot.x) / plot.width, 0.0F, 1.0F);

  ui.add({.name = chart.name,
          .rect = plot,
          .kind = Control::Kind::Area,
          .grabs = kGrabSideways | kGrabUpright});
  // The margin makes the first and the last index easy to reach.
  if (ui.hold(chart.name, plot.inset(-8, 0)).held && ImGui::IsMousePosValid()) {
    const std::uint64_t index = viewport.index_at(fraction);
    if (index != chart.cursor) ui.later([scrub = chart.scrub, index] { scrub(index); });
  }
  if (ui.is_over(plot) || ui.is_over(axis)) {
    if (io.MouseWheel != 0) viewport.zoom(std::exp2(io.MouseWheel / 120), fraction);
    viewport.pan(io.MouseWheelH / plot.width);
  }

  ui.add({.name = chart.name + "-axis",
          .rect = axis,
          .kind = Control::Kind::Area,
          .grabs = kGrabSideways | kGrabUpright});
  const PointerState state = ui.hold(chart.name + "-axis", axis);
  if (state.hovered && !viewport.shows_all()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (state.held && !ImGui::IsItemActivated())
    viewport.pan(-ui.from_device(io.MouseDelta).x / plot.width);
}

void Timeline::gather(float width, const Chart& chart) {
  const std::vector<app::Slice> slices =
      viewport.columns(static_cast<std::size_t>(std::max(width, 1.0F)));
  if (std::ranges::equal(slices, columns_, {}, {}, &Column::slice)) return;
  columns_.clear();
  for (const app::Slice slice : slices) columns_.push_back({slice, chart.extents(slice)});
}

void Timeline::draw_axis(Ui& ui, Rect plot, Rect axis) const {
  const auto [first, last] = viewport.shown();
  const auto most = [&](float label_width) {
    return static_cast<std::uint64_t>(std::max(plot.width / label_width, 1.0F));
  };
  std::uint64_t spacing = app::tick_spacing(viewport.count(), most(ui.narrow() ? 44 : 90));
  const float widest = ui.width_of(tick_label(last / spacing * spacing, spacing), kTickStyle);
  spacing = std::max(spacing, app::tick_spacing(viewport.count(), most(widest * 1.5F + 6)));

  for (std::uint64_t tick = (first + spacing - 1) / spacing * spacing; tick <= last;
       tick += spacing) {
    const Text label = tick_label(tick, spacing);
    Rect place = Rect::around({x_of(viewport, tick, plot, 0.5), axis.y + 9},
                              ui.width_of(label, kTickStyle), 16);
    place.x = std::min(place.x, axis.right() - place.width);
    ui.label(place, label, kTickStyle);
  }
  if (viewport.shows_all()) return;

  // Where the view lies in the whole.
  const auto size = static_cast<double>(viewport.last() + 1);
  const Rect track{axis.x, axis.bottom() - 4, axis.width, 4};
  const float width = std::max(
      track.width * static_cast<float>(static_cast<double>(viewport.count()) / size), 12.0F);
  const auto along = static_cast<float>(
      static_cast<double>(first) / std::max(size - static_cast<double>(viewport.count()), 1.0));
  ui.fill(track, Colour::Line, 2);
  ui.fill({track.x + along * (track.width - width), track.y, width, track.height}, Colour::Stone,
          2);
}

void Timeline::zoom_at(std::uint64_t index, double factor) {
  viewport.reveal(index);
  viewport.zoom(factor, viewport.fraction_of(index) + 0.5 / static_cast<double>(viewport.count()));
}

}  // namespace nimbell::ui
