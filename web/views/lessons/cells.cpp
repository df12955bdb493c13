#include "web/views/lessons/cells.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

namespace nimbell::ui {
namespace {

using learn::Cell;
using learn::Ring;
using learn::Tone;
using Row = learn::Rows::Row;

// From one cell to the next.
constexpr float kWidestPitch = 64;
constexpr float kPitchForWords = 38;
constexpr float kPitchForDigits = 30;

constexpr Responsive kCellHeight{.narrow = 40, .wide = 48};
constexpr float kCellCaptionHeight = 20;
constexpr float kRowTitleGap = 12;

float widest_title(const Ui& ui, std::span<const Row> rows) {
  float widest = 0;
  for (const Row& row : rows) {
    if (!row.title.empty()) widest = std::max(widest, ui.width_of(row.title, kNote) + kRowTitleGap);
  }
  return widest;
}

// A caption may be wider than its cell, since the long ones have no neighbours.
void draw_captioned(Ui& ui, Rect rect, const Cell& cell) {
  constexpr float kOverhang = 10;
  draw_cell(ui, rect, cell);
  ui.label(Rect{rect.x, rect.bottom(), rect.width, kCellCaptionHeight}.inset(-kOverhang, 0),
           cell.caption, kCaption, Align::Centre);
}

struct Window {
  std::size_t first;
  std::size_t count;
};

// The cells that are shown: all that the arcs touch, and as many around them as fit.
Window window_of(const learn::Strip& strip, float width) {
  std::size_t low = strip.focus;
  std::size_t high = strip.focus;
  for (const learn::Arc& arc : strip.arcs) {
    low = std::min(low, arc.to);
    high = std::max(high, arc.from);
  }
  const auto fitting = static_cast<std::size_t>((width + kCellGap) / kPitchForWords);
  const std::size_t count = std::min(std::max(fitting, high - low + 1), strip.cells.size());
  return {high < count ? 0 : high + 1 - count, count};
}

}  // namespace

Colour colour_of(Tone tone) {
  return tone == Tone::First ? Colour::First : Colour::Second;
}

void draw_cell(Ui& ui, Rect rect, const Cell& cell) {
  constexpr float kLabelPadding = 2;
  const bool has_side = cell.tone == Tone::First || cell.tone == Tone::Second;
  Style style{kBodySize, has_side ? colour_of(cell.tone) : Colour::Ink, true};
  if (has_side && cell.ring == Ring::Current) {
    ui.fill(rect, std::exchange(style.colour, Colour::Panel), kCellRadius);
  } else if (has_side) {
    ui.fill(rect, soft(style.colour), kCellRadius);
  } else {
    const Colour plain = cell.label.empty() ? Colour::Sunken : Colour::Panel;
    ui.box(rect, cell.tone == Tone::Marked ? Colour::Highlight : plain, Colour::Edge, kCellRadius);
  }
  if (cell.ring != Ring::None)
    ui.outline(rect, cell.ring == Ring::Current ? Colour::Ink : Colour::Stone, kCellRadius,
               kBoldLine);
  ui.label(rect.inset(kLabelPadding, 0), cell.label, style, Align::Centre);
}

void write(Ui& ui, Rect& room, const Text& text, Style style, float gap) {
  if (text.empty()) return;
  ui.paragraph(room.cut_top(ui.height_of(text, style, room.width), gap), text, style);
}

float draw_picture(Ui& ui, Rect room, const learn::Strip& strip) {
  constexpr float kArcRoom = 44;
  constexpr float kLowestArc = 12;
  constexpr float kRisePerCell = 7;
  constexpr float kArrowhead = 4;
  const Window window = window_of(strip, room.width);
  const float pitch = std::min((room.width + kCellGap) / times(window.count, 1), kWidestPitch);
  room.cut_top(kArcRoom);
  const Rect line = room.cut_top(ui.resolve(kCellHeight), kCellCaptionHeight);
  const auto place_of = [&](std::size_t index) {
    return Rect{line.x + times(index - window.first, pitch), line.y, pitch - kCellGap, line.height};
  };
  for (std::size_t index = window.first; index < window.first + window.count; ++index)
    draw_captioned(ui, place_of(index), strip.cells[index]);

  const Rect notes = room.cut_top(kCaption.line_height());
  for (const auto& [from, to, side] : strip.arcs) {
    const Colour colour = colour_of(learn::tone_of(side));
    const Point start{place_of(from).centre().x, line.y - kCellGap};
    const Point end{place_of(to).centre().x, start.y};
    const float rise =
        std::min(kLowestArc + times(from - to - 1, kRisePerCell), kArcRoom - kCellGap);
    ui.arc(start, {(start.x + end.x) / 2, start.y - 2 * rise}, end, colour);
    ui.polygon(std::array<Point, 3>{{{end.x - kArrowhead, end.y - kArrowhead},
                                     {end.x + kArrowhead, end.y - kArrowhead},
                                     {end.x, end.y + kArrowhead}}},
               colour);
    ui.label(Rect::around({end.x, notes.centre().y}, pitch, notes.height),
             Text::join({Text::literal("−"), from - to}, ""), {kCaptionSize, colour},
             Align::Centre);
  }
  return room.y;
}

float draw_picture(Ui& ui, Rect room, const learn::Rows& rows) {
  constexpr float kMostForTitles = 0.42F;
  constexpr float kGapUnderRule = 10;
  std::size_t longest = 1;
  float least_pitch = kPitchForDigits;
  bool has_captions = false;
  for (const Row& row : rows.rows) {
    longest = std::max(longest, row.cells.size());
    for (const Cell& cell : row.cells) {
      has_captions |= !cell.caption.empty();
      if (ui.width_of(cell.label, kStrong) > kPitchForDigits / 2) least_pitch = kPitchForWords;
    }
  }
  const float widest = widest_title(ui, rows.rows);
  const float beside = rows.rows.size() > 1 && widest < room.width * kMostForTitles ? widest : 0;
  const float width = room.width - beside + kCellGap;
  const float pitch =
      std::clamp(width / times(longest, 1), least_pitch, ui.resolve(kCellHeight) + kCellGap);
  const auto per_line = static_cast<std::size_t>((width + kFitTolerance) / pitch);
  const float under = (has_captions ? kCellCaptionHeight : 0) + kCellGap;
  // A caption lies between two rows, and without a rule could belong to either.
  const bool is_ruled = has_captions && widest > 0;

  for (const Row& row : rows.rows) {
    if (is_ruled && &row != rows.rows.data())
      ui.fill(room.cut_top(kHairline, kGapUnderRule), Colour::Edge);
    if (beside == 0) write(ui, room, row.title, kBody, kGapUnderTitle);
    Rect line = room.cut_top(ui.resolve(kCellHeight), under);
    if (beside > 0) ui.label(line.cut_left(beside), row.title, kNote);
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
      if (index > 0 && index % per_line == 0) line.y = room.cut_top(line.height, under).y;
      draw_captioned(
          ui, {line.x + times(index % per_line, pitch), line.y, pitch - kCellGap, line.height},
          row.cells[index]);
    }
  }
  return room.y - kCellGap;
}

float draw_picture(Ui& ui, Rect room, const learn::Grid& grid, const Picker& picker) {
  constexpr float kGridRowHeight = 40;
  write(ui, room, grid.legend, kNote, kGapUnderTitle);
  const float titles = widest_title(ui, grid.rows);
  const float pitch =
      std::min((room.width - titles + kCellGap) / times(grid.columns.size(), 1), kWidestPitch);

  Rect heads = room.cut_top(kCellCaptionHeight);
  heads.cut_left(titles);
  for (const Text& column : grid.columns)
    ui.label(heads.cut_left(pitch - kCellGap, kCellGap), column, kMutedNote, Align::Centre);
  for (const Row& row : grid.rows) {
    Rect line = room.cut_top(kGridRowHeight, kCellGap);
    ui.label(line.cut_left(titles), row.title, kNote);
    for (const Cell& cell : row.cells) {
      const Rect square = line.cut_left(pitch - kCellGap, kCellGap);
      draw_cell(ui, square, cell);
      if (!cell.pick.empty()) picker(cell.pick, square.inset(-kCellGap / 2));
    }
  }
  return room.y - kCellGap;
}

}  // namespace nimbell::ui
