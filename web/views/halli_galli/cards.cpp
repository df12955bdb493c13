#include "web/views/halli_galli/cards.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "core/halli_galli/rules.hpp"

namespace nimbell::ui {
namespace {

void draw_corner(const Painter& painter, Rect rect, halli_galli::Card card, Style style) {
  painter.label({rect.x + 6, rect.y + 4, 14, 20}, card, style, Align::Centre);
}

}  // namespace

void draw_small_card(const Painter& painter, Rect rect, halli_galli::Card card, Colour edge) {
  const bool rings = card == halli_galli::kBellNumber;
  painter.box(rect, rings ? Colour::Highlight : Colour::Sunken, edge, 6);
  painter.label(rect, card, {rect.height >= 40 ? 17.0F : 14.0F}, Align::Centre);
}

void draw_face(const Painter& painter, Rect rect, halli_galli::Card card, Colour colour,
               float alpha) {
  painter.box(rect, {Colour::Panel, alpha}, {colour, alpha}, 10, 2);
  if (alpha < 1) return;
  draw_corner(painter, rect, card, {16, colour, true});

  const Point centre{rect.centre().x, rect.centre().y + rect.height * 0.08F};
  const auto pip = [&](float dx, float dy) {
    painter.circle({centre.x + dx * rect.width * 0.21F, centre.y + dy * rect.height * 0.19F},
                   rect.width * 0.1F, colour);
  };
  if (card % 2 == 1) pip(0, 0);
  for (const float side : {-1.0F, 1.0F}) {
    if (card >= 2) pip(side, side);
    if (card >= 4) pip(side, -side);
  }
}

void draw_covered(const Painter& painter, Rect rect, halli_galli::Card card) {
  painter.box(rect, Colour::Panel, Colour::Edge, 10);
  draw_corner(painter, rect.moved(-2, 0), card, {15, Colour::Muted});
}

void draw_bell(const Painter& painter, Point centre, float radius, Colour colour, Colour halo) {
  painter.circle(centre, radius, halo);
  const Point base{centre.x, centre.y + radius * 0.22F};
  std::array<Point, 25> dome;
  for (std::size_t i = 0; i < dome.size(); ++i) {
    const float angle = times(i, std::numbers::pi_v<float> / (dome.size() - 1));
    dome.at(i) = {base.x - std::cos(angle) * radius * 0.54F,
                  base.y - std::sin(angle) * radius * 0.58F};
  }
  painter.polygon(dome, colour);
  painter.circle({centre.x, base.y - radius * 0.67F}, radius * 0.1F, colour);
  painter.fill(Rect::around({centre.x, base.y + radius * 0.11F}, radius * 1.3F, radius * 0.12F),
               colour, radius * 0.06F);
}

}  // namespace nimbell::ui
