#include "web/views/lessons/parts.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "web/lessons/messages.hpp"
#include "web/views/lessons/cells.hpp"

namespace nimbell::ui {
namespace {

constexpr float kGapBetweenParts = 12;

}  // namespace

// A stone that has just been taken leaves a ring in its taker's colour.
float draw_picture(Ui& ui, Rect room, const learn::Stones& stones) {
  constexpr Responsive kPitch{.narrow = 27, .wide = 38};
  constexpr float kStoneGap = 5;
  const float pitch = ui.resolve(kPitch);
  const float across = pitch - kStoneGap;
  const auto per_line = static_cast<std::size_t>((room.width + kStoneGap) / pitch);
  for (const auto& [title, left, just_taken] : stones.piles) {
    write(ui, room, title, kStrong, kGapUnderTitle);
    Rect line = room.cut_top(pitch);
    for (std::size_t index = 0; index < left + just_taken.size(); ++index) {
      if (index > 0 && index % per_line == 0) line = room.cut_top(pitch);
      const Rect stone{line.cut_left(pitch).x, line.y, across, across};
      if (index < left) {
        ui.circle(stone.centre(), across / 2, Colour::Stone);
      } else {
        const Colour taker =
            colour_of(learn::tone_of(just_taken[index - static_cast<std::size_t>(left)]));
        ui.box(stone, soft(taker), taker, across / 2, kBoldLine);
      }
    }
    room.cut_top(kGapUnderTitle);
  }
  return room.y - kGapUnderTitle;
}

float draw_picture(Ui& ui, Rect room, const learn::Towers& towers) {
  constexpr float kLayerHeight = 26;
  constexpr float kLayerGap = 2;
  constexpr float kWidestTower = 120;
  constexpr float kNarrowestStone = 22;
  constexpr float kGroundHeight = 4;
  constexpr std::size_t kLeastLayers = 3;
  std::size_t layers = kLeastLayers;
  for (const auto& tower : towers.towers) layers = std::max(layers, tower.size());

  Rect site = room.cut_top(times(layers, kLayerHeight));
  ui.fill(room.cut_top(kGroundHeight, kGapBetweenParts), Colour::Edge, kBarRadius);
  // The plans make towers of two stones, and those keep their width as more come.
  const std::size_t plots =
      std::max(towers.towers.size(), static_cast<std::size_t>(towers.largest / 2 + 1));
  const float width = std::min(site.width / times(plots, 1), kWidestTower);
  for (const auto& tower : towers.towers) {
    Rect plot = site.cut_left(width);
    for (const auto& [size, side] : tower) {
      const Rect stone = Rect::around(
          plot.cut_bottom(kLayerHeight).centre(),
          std::lerp(kNarrowestStone, width - kCellGap, times(size, 1) / times(towers.largest, 1)),
          kLayerHeight - kLayerGap);
      ui.fill(stone, colour_of(learn::tone_of(side)), kCellRadius);
      ui.label(stone, size, {kNoteSize, Colour::Panel, true}, Align::Centre);
    }
  }

  const Text left = towers.left.empty()
                        ? Text(learn::say::nothing)
                        : Text::join({towers.left.begin(), towers.left.end()}, ", ");
  write(ui, room, Text::join({learn::say::stones_left, left.emphasised(Emphasis::Strong)}, ": "),
        kBody, 0);
  return room.y;
}

float draw_picture(Ui& ui, Rect room, const learn::Tree& tree) {
  constexpr float kRowPitch = 34;
  constexpr float kNodeHeight = 28;
  constexpr Responsive kNodeWidth{.narrow = 28, .wide = 44};
  constexpr float kWidestStep = 84;
  constexpr float kOutcomeWidth = 104;
  constexpr float kOutcomeGap = 8;
  write(ui, room, tree.legend, kNote, kGapBetweenParts);
  const float step = std::min((room.width - kOutcomeWidth) / times(tree.depths, 1), kWidestStep);
  const auto place_of = [&](const learn::Tree::Node& node) {
    return Rect{room.x + times(node.depth, step), room.y + times(node.row, kRowPitch),
                ui.resolve(kNodeWidth), kNodeHeight};
  };

  std::vector<Rect> row_ends(tree.outcomes.size());
  for (const learn::Tree::Node& node : tree.nodes) {
    const Rect place = place_of(node);
    row_ends[node.row] = place;
    draw_cell(ui, place, node.cell);
    if (!node.parent) continue;
    const Rect parent = place_of(tree.nodes[*node.parent]);
    const Point fork{(parent.right() + place.x) / 2, parent.centre().y};
    const Point corner{fork.x, place.centre().y};
    ui.line({parent.right(), fork.y}, fork, Colour::Stone);
    ui.line(fork, corner, Colour::Stone);
    ui.line(corner, {place.x, corner.y}, Colour::Stone);
  }
  for (std::size_t row = 0; row < row_ends.size(); ++row) {
    const float left = row_ends[row].right() + kOutcomeGap;
    ui.label({left, row_ends[row].y, room.right() - left, kNodeHeight}, tree.outcomes[row],
             kMutedNote);
  }
  return room.y + times(row_ends.size(), kRowPitch);
}

float draw_picture(Ui& ui, Rect room, const learn::Bars& bars) {
  constexpr float kBarHeight = 8;
  constexpr Style kFigureStyle{kNoteSize, Colour::Ink, true};
  for (const auto& [title, share, figure] : bars.bars) {
    Rect words = room.cut_top(kTitleHeight, kCellGap);
    ui.label(words.cut_right(ui.width_of(figure, kFigureStyle), kGapBesideTitle), figure,
             kFigureStyle);
    ui.label(words, title, kNote);
    Rect bar = room.cut_top(kBarHeight, kGapBetweenParts);
    ui.fill(bar, Colour::Line, kBarRadius);
    if (share > 0) ui.fill(bar.cut_left(bar.width * share), Colour::First, kBarRadius);
  }
  return room.y - kGapBetweenParts;
}

}  // namespace nimbell::ui
