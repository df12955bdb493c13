#include "web/views/stone_towers/towers.hpp"

#include <algorithm>
#include <cmath>

#include "core/text/catalogue/towers.hpp"
#include "web/views/play.hpp"

namespace nimbell::ui {

using namespace stone_towers;

namespace {

constexpr float kCaptionHeight = 28;
constexpr float kSmallestWidth = 30;
constexpr float kThinnestStone = 18;

void draw_tower(Ui& ui, Rect area, const Position& position, std::size_t index) {
  const auto stones = position.tower(index);
  const auto largest = static_cast<double>(position.standing().left + position.played().size());
  const auto room = static_cast<std::size_t>(area.height / kThinnestStone);
  const float height = std::min(area.height / times(std::min(stones.size(), room), 1), 38.0F);

  // Of a tower too tall to show, the top matters, and a count stands for the rest.
  const std::size_t hidden = stones.size() > room ? stones.size() - room + 1 : 0;
  if (hidden > 0)
    ui.label(area.cut_bottom(height), {msg::stones_below, hidden}, {12, Colour::Muted},
             Align::Centre);
  for (std::size_t i = hidden; i < stones.size(); ++i) {
    const Rect layer = area.cut_bottom(height);
    const auto share = static_cast<float>(static_cast<double>(stones[i]) / largest);
    const Rect stone =
        Rect::around(layer.centre(), std::lerp(kSmallestWidth, layer.width, share), height - 2);
    ui.fill(stone, colour_of(side_of_turn(position.tower_starts()[index] + i)), height / 3);

    Style style{std::min(height * 0.6F, 17.0F), Colour::Panel, true};
    if (ui.width_of(stones[i], style) + 6 <= stone.width) {
      ui.label(stone, stones[i], style, Align::Centre);
    } else {
      const float beside = layer.right() - stone.right() + 8;
      const bool fits_beside = beside > stone.width;
      style.colour = fits_beside ? Colour::Ink : Colour::Panel;
      ui.label(fits_beside ? Rect{stone.right() + 4, stone.y, beside - 4, stone.height}
                           : stone.inset(3, 0),
               stones[i], style, fits_beside ? Align::Left : Align::Centre);
    }
  }
}

}  // namespace

void draw_towers(Ui& ui, Rect area, Scroller& scroller, const Position& position) {
  const float ground = area.bottom() - Scroller::kBar - kCaptionHeight;
  ui.fill({area.x, ground, area.width, 4}, Colour::Edge, 2);
  const std::size_t count = position.tower_starts().size();
  if (count == 0) {
    ui.label({area.x, area.y, area.width, ground - area.y}, msg::no_towers, {15, Colour::Muted},
             Align::Centre);
    return;
  }

  const float digits =
      ui.width_of(position.standing().left + position.played().size(), {17, Colour::Ink, true});
  const float least = std::max(digits * 2, ui.narrow() ? 100.0F : 140.0F);
  scroller.follow(count - 1);
  scroller.draw(ui, {"towers", area, Direction::Right, count, least},
                [&](std::size_t index, Rect cell) {
                  const bool open = index + 1 == count && position.standing().fitting > 0;
                  ui.label(cell.cut_bottom(kCaptionHeight - 6, 7).inset(2, 0),
                           {open ? msg::tower_open : msg::tower_closed, index + 1},
                           {13, open ? Colour::Ink : Colour::Muted, open}, Align::Centre);
                  draw_tower(ui, cell.inset(8, 0), position, index);
                });
}

}  // namespace nimbell::ui
