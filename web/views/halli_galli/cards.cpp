#include "web/views/halli_galli/cards.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "core/games/halli_galli/rules.hpp"

namespace nimbell::ui {
namespace {

// The parts of the bell, as shares of its halo's radius. The rest are placed from the dome's base.
namespace bell {
constexpr float kBaseDrop = 0.22F;
constexpr float kDomeHalfWidth = 0.54F;
constexpr float kDomeHeight = 0.58F;
constexpr float kKnobRise = 0.67F;
constexpr float kKnobRadius = 0.1F;
constexpr float kPlateDrop = 0.11F;
constexpr float kPlateWidth = 1.3F;
constexpr float kPlateHeight = 0.12F;
}  // namespace bell

void draw_corner(const Painter& painter, Rect rect, halli_galli::Card card, Style style) {
  constexpr Rect kCorner{.x = 6, .y = 4, .width = 14, .height = 20};
  painter.label(kCorner.moved(rect.x, rect.y), card, style, Align::Centre);
}

// As on a die. The measures are shares of the card's size.
void draw_pips(const Painter& painter, Rect rect, halli_galli::Card card, Colour colour) {
  constexpr float kDrop = 0.08F;
  constexpr Point kSpread{0.21F, 0.19F};
  constexpr float kRadius = 0.1F;
  const Point centre{rect.centre().x, rect.centre().y + rect.height * kDrop};
  const auto pip = [&](float dx, float dy) {
    painter.circle(
        {centre.x + dx * rect.width * kSpread.x, centre.y + dy * rect.height * kSpread.y},
        rect.width * kRadius, colour);
  };
  if (card % 2 == 1) pip(0, 0);
  for (const float side : {-1.0F, 1.0F}) {
    if (card >= 2) pip(side, side);
    if (card >= 4) pip(side, -side);
  }
}

}  // namespace

void draw_small_card(const Painter& painter, Rect rect, halli_galli::Card card, Colour edge) {
  constexpr float kLargeTypeFromHeight = 40;
  const bool rings = card == halli_galli::kBellNumber;
  painter.box(rect, rings ? Colour::Highlight : Colour::Sunken, edge, kCellRadius);
  painter.label(rect, card, {rect.height >= kLargeTypeFromHeight ? kLargeSize : kNoteSize},
                Align::Centre);
}

void draw_face(const Painter& painter, Rect rect, halli_galli::Card card, Colour colour,
               float alpha) {
  constexpr float kNumberSize = 16;
  painter.box(rect, {Colour::Panel, alpha}, {colour, alpha}, kCardRadius, kBoldLine);
  if (alpha < 1) return;
  draw_corner(painter, rect, card, {kNumberSize, colour, true});
  draw_pips(painter, rect, card, colour);
}

void draw_covered(const Painter& painter, Rect rect, halli_galli::Card card) {
  constexpr float kClearOfNextCard = 2;
  painter.box(rect, Colour::Panel, Colour::Edge, kCardRadius);
  draw_corner(painter, rect.moved(-kClearOfNextCard, 0), card, {kBodySize, Colour::Muted});
}

void draw_bell(const Painter& painter, Point centre, float radius, Colour colour, Colour halo) {
  constexpr std::size_t kDomePoints = 25;
  painter.circle(centre, radius, halo);
  const Point base{centre.x, centre.y + radius * bell::kBaseDrop};
  std::array<Point, kDomePoints> dome;
  for (std::size_t i = 0; i < dome.size(); ++i) {
    const float angle = times(i, std::numbers::pi_v<float> / (dome.size() - 1));
    dome.at(i) = {base.x - std::cos(angle) * radius * bell::kDomeHalfWidth,
                  base.y - std::sin(angle) * radius * bell::kDomeHeight};
  }
  painter.polygon(dome, colour);
  painter.circle({centre.x, base.y - radius * bell::kKnobRise}, radius * bell::kKnobRadius, colour);
  const Rect plate = Rect::around({centre.x, base.y + radius * bell::kPlateDrop},
                                  radius * bell::kPlateWidth, radius * bell::kPlateHeight);
  painter.fill(plate, colour, plate.height / 2);
}

}  // namespace nimbell::ui
