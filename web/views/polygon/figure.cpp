#include "web/views/polygon/figure.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>
#include <utility>

#include "web/views/play.hpp"

namespace nimbell::ui {

using fimber::Chord;
using fimber::Corner;

namespace {

constexpr float kLeastDiameter = 250;
constexpr float kLargestLeastDiameter = 340;
constexpr float kSmallestButton = 24;
constexpr float kDotRadius = 4;
constexpr float kLineThickness = 3;

// With more sides than this, it is a circle to the eye.
constexpr Corner kMostSidesDrawn = 120;

}  // namespace

// Corner 1 is at the top, and the rest follow clockwise.
struct PolygonFigure::Ring {
  Ring(const Ui& ui, Rect area, Corner count)
      : centre(area.centre()),
        radius((std::min(area.width, area.height) - ui.control_height()) / 2),
        corners(count),
        button(std::min(ui.control_height(),
                        2 * std::numbers::pi_v<float> * radius / times(count, 1) - kBoldLine)) {}

  // Where there is no room for them, corners are chosen by their numbers.
  bool has_buttons() const { return button >= kSmallestButton; }

  Point at_share(double share) const {
    const double angle = 2 * std::numbers::pi * share;
    return {centre.x + radius * static_cast<float>(std::sin(angle)),
            centre.y - radius * static_cast<float>(std::cos(angle))};
  }
  Point at(Corner corner) const {
    return at_share(static_cast<double>(corner - 1) / static_cast<double>(corners));
  }

  Point centre;
  float radius;
  Corner corners;
  float button;
};

float PolygonFigure::least_height(Ui& ui, float width) {
  width -= 2 * kPanelPadding;
  return std::clamp(width, kLeastDiameter, kLargestLeastDiameter) + kControlGap +
         tools(ui).height(width) + 2 * kPanelPadding;
}

void PolygonFigure::draw(Ui& ui, Rect rect) {
  const auto& duel = session_.duel;
  const std::size_t turns = duel.match().turns().size();
  if (std::exchange(turns_seen_, turns) != turns || !duel.users_turn()) forget_choice();
  if (chosen_) ui.shortcut("Escape", msg::other_corner, [this] { forget_choice(); });

  Rect area = ui.panel(rect);
  const Toolbar buttons = tools(ui);
  const Rect bottom = area.cut_bottom(buttons.height(area.width), kControlGap);
  const Ring ring(ui, area, duel.position().corners());
  draw_lines(ui, ring);
  for (Corner corner = 1; ring.has_buttons() && corner <= ring.corners; ++corner)
    draw_corner(ui, ring, corner);
  if (!ring.has_buttons()) {
    ui.label(Rect::around(ring.centre, ring.radius, kTitleHeight),
             {msg::some_corners, ring.corners}, kMutedNote, Align::Centre);
    if (chosen_) ui.circle(ring.at(*chosen_), 2 * kDotRadius, Colour::First);
  }
  buttons.draw(bottom);
}

Toolbar PolygonFigure::tools(Ui& ui) {
  auto& duel = session_.duel;
  const Submit submit = [this](const std::string& typed) {
    const std::optional<Corner> corner = lone_number(typed);
    return corner ? choose(*corner) : Text(msg::corner_not_free, excerpt(typed));
  };
  Toolbar buttons(ui);
  buttons.add(TextField{.name = "corner",
                        .label = chosen_ ? msg::second_corner : msg::first_corner,
                        .value = "",
                        .submit = submit,
                        .width = TextField::kShortWidth,
                        .confirm = chosen_ ? msg::play_typed : msg::choose_corner});
  // A narrow stage has no room for the hint's button, and its sentence names that line anyway.
  if (ui.narrow() || !duel.hints || !duel.users_turn() || !duel.position().mover_wins())
    return buttons;
  constexpr float kWidestHint = 230;
  const Chord best = duel.position().best_move();
  buttons.split()
      .add({.name = "winning-play",
            .label = {msg::play_chord, session_.name_of(best)},
            .action = [this, best] { session_.duel.play(best); },
            .look = Look::Good,
            .keys = "KeyW"})
      .at_most(kWidestHint);
  return buttons;
}

std::optional<Chord> PolygonFigure::chord_to(Corner corner) const {
  if (!chosen_) return std::nullopt;
  const Chord chord{std::min(*chosen_, corner), std::max(*chosen_, corner)};
  return session_.duel.position().is_legal(chord) ? std::optional(chord) : std::nullopt;
}

bool PolygonFigure::can_choose(Corner corner) const {
  const fimber::Polygon& polygon = session_.duel.position();
  const std::optional<std::size_t> group = polygon.group_of(corner);
  return session_.duel.users_turn() && group && polygon.groups()[*group].size() >= 2;
}

// A corner of another group starts the move afresh, and the same one takes the choice back.
Text PolygonFigure::choose(Corner corner) {
  if (!session_.duel.users_turn()) return msg::not_your_turn;
  if (!can_choose(corner)) return {msg::corner_not_free, corner};
  const std::optional<Chord> chord = chord_to(corner);
  chosen_ = chord || chosen_ == corner ? std::nullopt : std::optional(corner);
  if (chord) session_.duel.play(*chord);
  return {};
}

void PolygonFigure::draw_lines(Ui& ui, const Ring& ring) const {
  const Corner sides = std::min(ring.corners, kMostSidesDrawn);
  const auto end_of = [&](Corner side) {
    return ring.at_share(static_cast<double>(side) / static_cast<double>(sides));
  };
  for (Corner side = 0; side < sides; ++side) {
    ui.line(end_of(side), end_of(side + 1), Colour::Edge);
    if (sides == ring.corners) ui.circle(end_of(side), kBoldLine, Colour::Stone);
  }
  const auto turns = session_.duel.match().turns();
  for (std::size_t turn = 0; turn < turns.size(); ++turn) {
    const auto [from, to] = turns[turn].move;
    const Colour colour = colour_of(side_of_turn(turn));
    ui.line(ring.at(from), ring.at(to), colour, kLineThickness);
    for (const Corner end : {from, to}) ui.circle(ring.at(end), kDotRadius, colour);
  }
  for (Corner corner = 1; session_.duel.hints && ring.has_buttons() && corner <= ring.corners;
       ++corner) {
    const std::optional<Chord> chord = chord_to(corner);
    if (chord && session_.duel.position().wins(*chord))
      ui.line(ring.at(chord->from), ring.at(chord->to), Colour::Good);
  }
}

void PolygonFigure::draw_corner(Ui& ui, const Ring& ring, Corner corner) {
  const auto& duel = session_.duel;
  const std::optional<Chord> chord = chord_to(corner);
  const bool wins = duel.hints && chord && duel.position().wins(*chord);
  Text label =
      chord ? Text(msg::join_corner, chord->from, chord->to) : Text(msg::corner_label, corner);
  if (duel.hints && chord) label = Text::join({label, wins ? msg::wins : msg::loses}, ": ");

  const Rect disc = Rect::around(ring.at(corner), ring.button, ring.button);
  const bool is_chosen = chosen_ == corner;
  const PointerState state = ui.add({.name = "corner-" + std::to_string(corner),
                                     .rect = disc,
                                     .label = label,
                                     .enabled = can_choose(corner),
                                     .selected = is_chosen,
                                     .action = [this, corner] { choose(corner); }});
  Colour inside = state.hovered ? Colour::Line : Colour::Panel;
  Colour edge = chord ? Colour::First : Colour::Stone;
  Style style{kCaptionSize, Colour::Ink, true};
  if (wins) inside = Colour::GoodSoft;
  if (wins) edge = Colour::Good;
  if (is_chosen) inside = edge = Colour::First;
  if (is_chosen) style.colour = Colour::Panel;
  if (!duel.position().group_of(corner)) {
    inside = edge = Colour::Line;
    style = kFinePrint;
  }
  ui.circle(disc.centre(), ring.button / 2, edge);
  ui.circle(disc.centre(), ring.button / 2 - (chord ? kBoldLine : kHairline), inside);
  ui.label(disc, corner, style, Align::Centre);
}

}  // namespace nimbell::ui
