#include "web/views/stepper/picture_panel.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/messages/catalogue/recording.hpp"

namespace nimbell::ui {
namespace {

// Below this width the program's cells go under the rules', and not beside them.
constexpr float kSideBySideWidth = 520;

constexpr float kNameWidth = 96;
constexpr float kWidestName = 170;
constexpr float kCaptionHeight = 18;
constexpr float kCellHeight = 32;
constexpr float kStackedCellHeight = 28;
constexpr float kStripGap = 6;
constexpr float kWidestPitch = 36;
constexpr float kNarrowestPitch = 24;
constexpr float kCellGap = 4;

bool is_stacked(const trace::Picture& picture, float width) {
  return picture.first_index || width < kSideBySideWidth;
}

// The cells that are in sight. Where not all fit, they are those around the first difference, or
// else a deck's first and a table's last.
struct CellWindow {
  std::size_t first;
  std::size_t count;
  float pitch;
};

CellWindow window_on(const Ui& ui, const trace::Strip& strip, float width, bool prefers_end) {
  const std::size_t cells = std::max({strip.rules.size(), strip.program.size(), std::size_t{1}});
  float pitch = std::clamp(width / times(cells, 1), kNarrowestPitch, kWidestPitch);
  for (const auto* side : {&strip.rules, &strip.program}) {
    for (const std::string& cell : *side)
      pitch = std::max(
          pitch, std::min(ui.width_of(Text::literal(cell), kStrong) + 3 * kCellGap, width / 3));
  }
  const std::size_t count =
      std::min(cells, static_cast<std::size_t>(std::floor(width / pitch + 0.01F)));
  const auto agreeing = static_cast<std::size_t>(
      std::ranges::mismatch(strip.rules, strip.program).in1 - strip.rules.begin());
  const std::size_t focus = agreeing < cells || prefers_end ? agreeing + count / 2 : 0;
  return {std::clamp(focus, count, cells) - count, count, pitch};
}

struct Side {
  const std::vector<std::string>& cells;
  const std::vector<std::string>& others;
  Colour mark;  // of a cell that differs
  bool is_found = true;
};

Side rules_side(const trace::Strip& strip) {
  return {strip.rules, strip.variable.empty() ? strip.rules : strip.program, Colour::Good};
}

Side program_side(const trace::Strip& strip) {
  return {strip.program, strip.rules, Colour::Bad, !strip.variable.empty()};
}

void draw_cells(const Ui& ui, Rect row, const Side& side, CellWindow window, bool marks) {
  if (side.cells.empty())
    ui.label(row, side.is_found ? msg::recorded::nothing_held : msg::recorded::not_found, kCaption);
  for (std::size_t i = window.first; i < std::min(window.first + window.count, side.cells.size());
       ++i) {
    const Rect cell = row.cut_left(window.pitch - kCellGap, kCellGap);
    const bool hides_more = (i == window.first && i > 0) ||
                            (i + 1 == window.first + window.count && i + 1 < side.cells.size());
    if (hides_more) {
      ui.label(cell, Text::literal("…"), kMutedNote, Align::Centre);
      continue;
    }
    const bool differs = marks && (i >= side.others.size() || side.others[i] != side.cells[i]);
    if (differs) {
      ui.box(cell, {side.mark, 0.1F}, side.mark, kCellRadius, kBoldLine);
    } else {
      ui.box(cell, Colour::Sunken, Colour::Edge, kCellRadius);
    }
    ui.label(cell, Text::literal(side.cells[i]),
             differs ? Style{kBodySize, side.mark, true} : kBody, Align::Centre);
  }
}

void draw_side_by_side(const Ui& ui, Rect area, const trace::Picture& picture, bool marks) {
  float name_width = kNameWidth;
  for (const trace::Strip& strip : picture.strips) {
    const float wanted = ui.width_of(Text::literal(strip.variable), kFinePrint) + 2 * kControlGap;
    name_width = std::clamp(wanted, name_width, kWidestName);
  }
  const float column = (area.width - name_width - kPanelPadding) / 2;
  Rect captions = area.cut_top(kCaptionHeight, kCellGap);
  captions.cut_left(name_width);
  ui.label(captions.cut_left(column, kPanelPadding), msg::recorded::the_rules, kCaption);
  ui.label(captions, msg::recorded::your_program, kCaption);
  for (const trace::Strip& strip : picture.strips) {
    Rect row = area.cut_top(kCellHeight, kStripGap);
    Rect names = row.cut_left(name_width - kControlGap, kControlGap);
    ui.label(names.cut_top(kCellHeight / 2), strip.title, kStrong);
    ui.label(names, cut_to_fit(ui, strip.variable, kFinePrint, names.width), kFinePrint);
    const CellWindow window = window_on(ui, strip, column, false);
    draw_cells(ui, row.cut_left(column, kPanelPadding), rules_side(strip), window, marks);
    draw_cells(ui, row, program_side(strip), window, marks);
  }
}

void draw_stacked(const Ui& ui, Rect area, const trace::Picture& picture, bool marks) {
  for (const trace::Strip& strip : picture.strips) {
    const CellWindow window =
        window_on(ui, strip, area.width - kNameWidth, picture.first_index.has_value());
    Rect heading = area.cut_top(kCaptionHeight, kCellGap);
    if (picture.first_index) {
      ui.label(heading.cut_left(kNameWidth), cut_to_fit(ui, strip.variable, kCaption, kNameWidth),
               kCaption);
      for (std::size_t i = window.first;
           i < std::min(window.first + window.count, strip.rules.size()); ++i)
        ui.label(heading.cut_left(window.pitch - kCellGap, kCellGap), *picture.first_index + i,
                 kFinePrint, Align::Centre);
    } else {
      ui.label(heading.cut_left(kNameWidth), strip.title, kStrong);
      ui.label(heading, cut_to_fit(ui, strip.variable, kCaption, heading.width), kCaption);
    }
    Rect rules = area.cut_top(kStackedCellHeight, kCellGap);
    ui.label(rules.cut_left(kNameWidth), msg::recorded::the_rules, kCaption);
    draw_cells(ui, rules, rules_side(strip), window, marks);
    Rect program = area.cut_top(kStackedCellHeight, kStripGap);
    ui.label(program.cut_left(kNameWidth), msg::recorded::your_program, kCaption);
    draw_cells(ui, program, program_side(strip), window, marks);
  }
}

}  // namespace

Text cut_to_fit(const Painter& painter, std::string words, Style style, float width) {
  const auto fits = [&](const std::string& some) {
    return painter.width_of(Text::literal(some), style) <= width;
  };
  if (fits(words)) return Text::literal(std::move(words));
  const auto is_inside_a_character = [&] {
    return (static_cast<unsigned char>(words.back()) & 0xC0) == 0x80;
  };
  while (!words.empty() && !fits(words + "…")) {
    while (words.size() > 1 && is_inside_a_character()) words.pop_back();
    words.pop_back();
  }
  return Text::literal(words + "…");
}

float picture_panel_height(const trace::Picture& picture, float width) {
  const float frame = 2 * kPanelPadding + kTitleHeight + kGapUnderTitle - kStripGap;
  const std::size_t strips = picture.strips.size();
  if (is_stacked(picture, width))
    return frame + times(strips, kCaptionHeight + 2 * (kCellGap + kStackedCellHeight) + kStripGap);
  return frame + kCaptionHeight + kCellGap + times(strips, kCellHeight + kStripGap);
}

void draw_picture_panel(const Ui& ui, Rect rect, const trace::Picture& picture, bool marks) {
  Rect area = ui.panel(rect);
  Rect title = area.cut_top(kTitleHeight, kGapUnderTitle);
  ui.label(title.cut_right(ui.width_of(picture.note, kCaption), kGapBesideTitle), picture.note,
           kCaption);
  ui.label(title, cut_to_fit(ui, picture.title.in(ui.language()), kStrong, title.width), kStrong);
  if (is_stacked(picture, rect.width)) {
    draw_stacked(ui, area, picture, marks);
  } else {
    draw_side_by_side(ui, area, picture, marks);
  }
}

}  // namespace nimbell::ui
