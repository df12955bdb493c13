#include "web/widgets/timeline.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/messages/catalogue/stage.hpp"

namespace nimbell::ui {
namespace {

using Range = Timeline::Range;

// Around the plot: values on the left, names on the right, and marks and the axis below.
constexpr float kHeadroom = 8;
constexpr float kValuesWidth = 44;
constexpr float kValuesGap = 8;
constexpr float kNamesWidth = 24;
constexpr float kNamesGap = 6;
constexpr float kMarkHeight = 12;
constexpr float kAxisHeight = 24;

constexpr Style kTickStyle = kFinePrint;
constexpr float kTickHeight = 16;

// What one press of a button or key does.
constexpr double kZoomFactor = 4;
constexpr double kPanShare = 0.5;

// How far into its cell an index is drawn.
constexpr double kMidCell = 0.5;

// It is dragged, so a finger needs more of it than its labels do.
float axis_height(const Ui& ui) {
  return ui.for_fingers() ? ui.control_height() : kAxisHeight;
}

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
    constexpr float kRoomPerLine = 36;
    constexpr float kFewestLines = 2;
    constexpr float kMostLines = 5;
    const auto most_lines =
        static_cast<std::uint64_t>(std::clamp(height / kRoomPerLine, kFewestLines, kMostLines));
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
    ui.fill({plot.x, y, plot.width, kHairline}, Colour::Line);
    ui.label({labels.x, y - kTickHeight / 2, labels.width, kTickHeight},
             tick_label(value, scale.spacing), kTickStyle, Align::Right);
  }
}

// A column's range, and a joint to the column before wherever the two do not state.
void draw_band(Ui& ui, Rect column, const Scale& scale, Range range, Range before, Colour colour) {
  constexpr float kOpacity = 0.85F;
  const auto stroke = [&](Range part, float x, float width) {
    const float top = scale.y_of(part.high, column);
    ui.fill({x, top - kBoldLine / 2, width, scale.y_of(part.low, column) - top + kBoldLine},
            {colour, kOpacity});
  };
  stroke(range, column.x, column.width);
  if (before.empty()) return;
  const Range gap{std::min(before.high, range.high), std::max(before.low, range.low)};
  if (gap.low < gap.high) stroke(gap, column.x - kBoldLine / 2, std::min(kBoldLine, column.width));
}

// Bars stand apart where they are wide enough.
Rect bar_in(Rect column) {
  constexpr float kApartFromWidth = 4;
  return column.inset(column.width >= kApartFromWidth ? kHairline / 2 : 0, 0);
}

// A dot where the column has room for one, and otherwise a tick.
void draw_mark(Ui& ui, Point centre, float column_width, Colour colour) {
  constexpr float kLargestDot = 7;
  constexpr float kSmallestDot = 5;
  constexpr float kDotRadius = 4;
  constexpr float kShortestTick = 4;
  const float size = std::min(column_width, kLargestDot);
  ui.fill(Rect::around(centre, size, std::max(size, kShortestTick)), colour,
          size >= kSmallestDot ? kDotRadius : 0);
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
  ui.label({margin.x, y[0] - apart - kHeight / 2, margin.width, kHeight}, names[0], {kCaptionSize});
  ui.label({margin.x, y[1] + apart - kHeight / 2, margin.width, kHeight}, names[1], {kCaptionSize});
}

}  // namespace

float Timeline::height_for(const Ui& ui, float plot_height) {
  return kHeadroom + plot_height + kMarkHeight + axis_height(ui);
}

void Timeline::draw(Ui& ui, Rect area, const Chart& chart) {
  viewport.set_last(chart.last);
  if (std::exchange(followed_, chart.cursor) != chart.cursor) viewport.reveal(chart.cursor);

  area.cut_top(kHeadroom);
  const Rect labels = area.cut_left(kValuesWidth, kValuesGap);
  Rect axis = area.cut_bottom(axis_height(ui));
  const Rect marks = area.cut_bottom(kMarkHeight);
  const Rect margin = chart.names[0].empty() ? Rect{} : area.cut_right(kNamesWidth, kNamesGap);
  const Rect plot = area;
  axis.width = plot.width;
  take_input(ui, {plot.x, plot.y - kHeadroom, plot.width, plot.height + kHeadroom + kMarkHeight},
             axis, chart);
  gather(plot.width, chart);

  Range data;
  for (const Column& column : columns_) {
    for (const Range& range : column.series) data.include(range);
  }
  if (data.empty() || viewport.shows_all() || chart.shape == Shape::Bars) data.include(0);
  const Scale scale(data, plot.height);
  draw_grid(ui, plot, labels, scale);
  draw_axis(ui, plot, axis);
  if (!viewport.shows_all()) draw_overview(ui, axis);

  std::array<Range, 2> before;
  for (const Column& column : columns_) {
    const float x = x_of(viewport, column.slice.first, plot);
    const Rect place{x, plot.y, x_of(viewport, column.slice.last + 1, plot) - x, plot.height};
    const Rect bar = bar_in(place);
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
  draw_cursor(ui, plot, chart.cursor);
}

void Timeline::add_buttons(Toolbar& toolbar, std::uint64_t cursor) {
  const bool zoomed = !viewport.shows_all();
  toolbar
      .add_repeating({"zoom-out", Text::literal("−"),
                      [this, cursor] { zoom_at(cursor, kZoomFactor); }, zoomed, Look::Plain,
                      msg::zoom_out, "Minus"})
      .tie()
      .add_repeating({"zoom-in", Text::literal("+"),
                      [this, cursor] { zoom_at(cursor, 1 / kZoomFactor); }, viewport.can_zoom_in(),
                      Look::Plain, msg::zoom_in, "Equal"})
      .tie()
      .add({"zoom-all", msg::zoom_all, [this] { viewport.show_all(); }, zoomed, Look::Plain,
            msg::zoom_all_help, "KeyA"});
}

void Timeline::take_input(Ui& ui, Rect plot, Rect axis, const Chart& chart) {
  ui.shortcut("PageUp", msg::pan_left, [this] { viewport.pan(-kPanShare); });
  ui.shortcut("PageDown", msg::pan_right, [this] { viewport.pan(kPanShare); });
  const ImGuiIO& io = ImGui::GetIO();
  const double fraction = std::clamp((ui.pointer().x - plot.x) / plot.width, 0.0F, 1.0F);

  ui.add({.name = chart.name,
          .rect = plot,
          .kind = Control::Kind::Area,
          .grabs = kGrabSideways | kGrabUpright});
  take_scrubbing(ui, plot, fraction, chart);
  if (ui.is_over(plot) || ui.is_over(axis)) {
    constexpr float kWheelPerDoubling = 120;
    if (io.MouseWheel != 0) viewport.zoom(std::exp2(io.MouseWheel / kWheelPerDoubling), fraction);
    viewport.pan(io.MouseWheelH / plot.width);
  }

  ui.add({.name = chart.name + "-axis",
          .rect = axis,
          .kind = Control::Kind::Area,
          .grabs = kGrabSideways});
  const PointerState state = ui.hold(chart.name + "-axis", axis);
  if (state.hovered && !viewport.shows_all()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (state.held && !state.pressed) viewport.pan(-ui.from_device(io.MouseDelta).x / plot.width);
}

void Timeline::take_scrubbing(Ui& ui, Rect plot, double fraction, const Chart& chart) {
  // The margin makes the first and the last index easy to reach.
  constexpr float kReach = 8;
  const PointerState state = ui.hold(chart.name, plot.inset(-kReach, 0));
  const std::uint64_t pointed_at = viewport.index_at(fraction);
  if (state.pressed) {
    before_press_ = chart.cursor;
    pressed_at_ = pointed_at;
  }

  // A pinch begins with one finger, whose scrubbing is taken back when the other lands.
  const bool taken_back = state.released && ui.press().cancelled;
  if (!state.held && !taken_back) return;
  // The second of a double click may have been meant for a menu that lay here.
  const bool is_stray = ui.press().repeated && pointed_at == pressed_at_;
  const std::uint64_t index = taken_back || is_stray ? before_press_ : pointed_at;
  if (index == chart.cursor) return;
  ui.later([this, scrub = chart.scrub, index] {
    followed_ = index;
    scrub(index);
  });
}

void Timeline::gather(float width, const Chart& chart) {
  const std::vector<app::Slice> slices =
      viewport.columns(static_cast<std::size_t>(std::max(width, 1.0F)));
  if (std::ranges::equal(slices, columns_, {}, {}, &Column::slice)) return;
  columns_.clear();
  for (const app::Slice slice : slices) columns_.push_back({slice, chart.extents(slice)});
}

void Timeline::draw_axis(Ui& ui, Rect plot, Rect axis) const {
  constexpr Responsive kLeastTickPitch{.narrow = 44, .wide = 90};
  constexpr float kPitchPerLabelWidth = 1.5F;
  constexpr float kLeastLabelGap = 6;
  constexpr float kLabelDrop = 9;
  const auto [first, last] = viewport.shown();
  const auto most = [&](float label_width) {
    return static_cast<std::uint64_t>(std::max(plot.width / label_width, 1.0F));
  };
  std::uint64_t spacing = app::tick_spacing(viewport.count(), most(ui.resolve(kLeastTickPitch)));
  const float widest = ui.width_of(tick_label(last / spacing * spacing, spacing), kTickStyle);
  spacing = std::max(
      spacing,
      app::tick_spacing(viewport.count(), most(widest * kPitchPerLabelWidth + kLeastLabelGap)));

  float free_from = axis.x - kValuesGap - kValuesWidth;
  for (std::uint64_t tick = (first + spacing - 1) / spacing * spacing; tick <= last;
       tick += spacing) {
    const Text label = tick_label(tick, spacing);
    Rect place = Rect::around({x_of(viewport, tick, plot, kMidCell), axis.y + kLabelDrop},
                              ui.width_of(label, kTickStyle), kTickHeight);
    place.x = std::min(place.x, axis.right() - place.width);
    if (place.x < free_from) continue;
    ui.label(place, label, kTickStyle);
    free_from = place.right() + kLeastLabelGap;
  }
}

// Where the view lies in the whole.
void Timeline::draw_overview(Ui& ui, Rect axis) const {
  constexpr float kThicknessShare = 1.0F / 6;
  constexpr float kShortestWindow = 12;
  const float thickness = axis.height * kThicknessShare;
  const auto size = static_cast<double>(viewport.last() + 1);
  const Rect track{axis.x, axis.bottom() - thickness, axis.width, thickness};
  const float width =
      std::max(track.width * static_cast<float>(static_cast<double>(viewport.count()) / size),
               kShortestWindow);
  const auto along =
      static_cast<float>(static_cast<double>(viewport.shown().first) /
                         std::max(size - static_cast<double>(viewport.count()), 1.0));
  ui.fill(track, Colour::Line, kBarRadius);
  ui.fill({track.x + along * (track.width - width), track.y, width, track.height}, Colour::Stone,
          kBarRadius);
}

void Timeline::draw_cursor(Ui& ui, Rect plot, std::uint64_t cursor) const {
  constexpr float kKnobRadius = 6;
  if (cursor < viewport.shown().first || cursor > viewport.shown().last) return;
  const float x = x_of(viewport, cursor, plot, kMidCell);
  ui.fill({x - kBoldLine / 2, plot.y, kBoldLine, plot.height}, Colour::Ink);
  ui.circle({x, plot.y - 1}, kKnobRadius, Colour::Ink);
}

void Timeline::zoom_at(std::uint64_t index, double factor) {
  viewport.reveal(index);
  viewport.zoom(factor,
                viewport.fraction_of(index) + kMidCell / static_cast<double>(viewport.count()));
}

}  // namespace nimbell::ui
