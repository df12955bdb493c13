#include "web/views/stone_towers/towers.hpp"

#include <algorithm>
#include <cmath>

#include "core/games/stone_towers/messages.hpp"
#include "web/views/play.hpp"

namespace nimbell::ui {

using namespace stone_towers;

namespace {

constexpr Responsive kNarrowestTower{.narrow = 100, .wide = 140};
constexpr float kTowerMargin = 8;

constexpr float kSmallestWidth = 30;
constexpr float kThinnestStone = 20;
constexpr float kThickestStone = 38;
constexpr float kStoneGap = 2;
constexpr float kThicknessPerRadius = 3;
constexpr Style kNumberStyle{kLargeSize, Colour::Panel, true};

// Under the towers: the ground, and a caption for each.
constexpr float kFootHeight = 28;
constexpr float kGroundThickness = 4;
constexpr float kCaptionHeight = 22;
constexpr float kCaptionGap = 7;
constexpr float kCaptionPadding = 2;

// On the stone, or beside it where it does not fit and there is more room there.
void draw_number(Ui& ui, Rect layer, Rect stone, Stone number) {
  constexpr float kSizePerThickness = 0.6F;
  constexpr float kPadding = 3;
  constexpr float kGap = 4;
  Style style = kNumberStyle;
  style.size = std::min(layer.height * kSizePerThickness, style.size);
  const float beside = layer.right() - stone.right() + kTowerMargin;
  if (ui.width_of(number, style) + 2 * kPadding <= stone.width) {
    ui.label(stone, number, style, Align::Centre);
  } else if (beside > stone.width) {
    style.colour = Colour::Ink;
    ui.label({stone.right() + kGap, stone.y, beside - kGap, stone.height}, number, style);
  } else {
    ui.label(stone.inset(kPadding, 0), number, style, Align::Centre);
  }
}

void draw_tower(Ui& ui, Rect area, const Position& position, std::size_t index) {
  const auto stones = position.tower(index);
  const auto largest = static_cast<double>(position.standing().left + position.played().size());
  const auto room = static_cast<std::size_t>(area.height / kThinnestStone);
  const float height =
      std::min(area.height / times(std::min(stones.size(), room), 1), kThickestStone);

  // Of a tower too tall to show, the top matters, and a count stands for the rest.
  const std::size_t hidden = stones.size() > room ? stones.size() - room + 1 : 0;
  if (hidden > 0)
    ui.label(area.cut_bottom(height), {msg::stones_below, hidden}, kFinePrint, Align::Centre);
  for (std::size_t i = hidden; i < stones.size(); ++i) {
    const Rect layer = area.cut_bottom(height);
    const auto share = static_cast<float>(static_cast<double>(stones[i]) / largest);
    const Rect stone = Rect::around(layer.centre(), std::lerp(kSmallestWidth, layer.width, share),
                                    height - kStoneGap);
    ui.fill(stone, colour_of(side_of_turn(position.tower_starts()[index] + i)),
            height / kThicknessPerRadius);
    draw_number(ui, layer, stone, stones[i]);
  }
}

}  // namespace

void draw_towers(Ui& ui, Rect area, Scroller& scroller, const Position& position) {
  const float ground = area.bottom() - Scroller::kBar - kFootHeight;
  ui.fill({area.x, ground, area.width, kGroundThickness}, Colour::Edge, kBarRadius);
  const std::size_t count = position.tower_starts().size();
  if (count == 0) {
    ui.label({area.x, area.y, area.width, ground - area.y}, msg::no_towers,
             {kBodySize, Colour::Muted}, Align::Centre);
    return;
  }

  const float digits =
      ui.width_of(position.standing().left + position.played().size(), kNumberStyle);
  const float least = std::max(digits * 2, ui.resolve(kNarrowestTower));
  scroller.rewind_for(position.played().size());
  scroller.follow(count - 1);
  scroller.draw(ui, {"towers", area, Direction::Right, count, least},
                [&](std::size_t index, Rect cell) {
                  const bool open = index + 1 == count && position.standing().fitting > 0;
                  ui.label(cell.cut_bottom(kCaptionHeight, kCaptionGap).inset(kCaptionPadding, 0),
                           {open ? msg::tower_open : msg::tower_closed, index + 1},
                           {kCaptionSize, open ? Colour::Ink : Colour::Muted, open}, Align::Centre);
                  draw_tower(ui, cell.inset(kTowerMargin, 0), position, index);
                });
}

}  // namespace nimbell::ui
