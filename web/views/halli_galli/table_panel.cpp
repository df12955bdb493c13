#include "web/views/halli_galli/table_panel.hpp"

#include <algorithm>

#include "core/halli_galli/game.hpp"
#include "core/text/catalogue/replay.hpp"
#include "web/views/halli_galli/cards.hpp"

namespace nimbell::ui {

using namespace halli_galli;

namespace {

constexpr float kCardPitch = 38;
constexpr float kFanPitch = 22;
constexpr float kCaptionHeight = 18;

// A player's half of the table.
struct Seat {
  Seat(Rect row, bool narrow) {
    ground = row.cut_right(narrow ? 118 : std::min(row.width * 0.36F, 230.0F), narrow ? 14 : 28);
    ground_caption = ground.cut_bottom(kCaptionHeight);
    deck = row;
  }

  float face_width() const { return ground.height * 0.72F; }
  std::size_t most_covered() const {
    return static_cast<std::size_t>(std::max(ground.width - face_width(), 0.0F) / kFanPitch);
  }

  // The place of a card that has `below` cards under it.
  Rect face(std::size_t below) const {
    return {ground.x + times(std::min(below, most_covered()), kFanPitch), ground.y, face_width(),
            ground.height};
  }

  Rect deck_top() const { return {deck.right() - kCardPitch, deck.y + 32, kCardPitch, 46}; }
  Rect deck_bottom() const { return {deck.x, deck.y + 32, kCardPitch, 46}; }

  Rect deck;
  Rect ground;
  Rect ground_caption;
};

float eased(float t) {
  return t * t * (3 - 2 * t);
}

void draw_ground(Ui& ui, const Seat& seat, Cards cards, Player player, float arrival) {
  if (cards.empty() || arrival < 1) ui.box(seat.face(0), Colour::Sunken, Colour::Line, 10);
  if (cards.empty()) return;
  const Cards shown = cards.last(std::min(cards.size(), seat.most_covered() + 1));
  for (std::size_t i = 0; i + 1 < shown.size(); ++i) draw_covered(ui, seat.face(i), shown[i]);
  draw_face(ui, seat.deck_top().towards(seat.face(shown.size() - 1), eased(arrival)), shown.back(),
            colour_of(player));
  if (shown.size() < cards.size())
    ui.label(seat.ground_caption, {msg::on_ground, cards.size()}, {12, Colour::Muted});
}

void draw_big_bell(Ui& ui, Rect area, const Moment& moment) {
  const float radius = std::min(area.width * 0.36F, 52.0F);
  const Point centre{area.centre().x, area.centre().y - 14};
  const Rect caption{area.x, centre.y + radius + 6, area.width, 24};
  if (!moment.ringer) {
    draw_bell(ui, centre, radius, Colour::Edge, Colour::Sunken);
    return;
  }
  const Colour colour = colour_of(*moment.ringer);
  draw_bell(ui, centre, radius, colour, soft(colour));
  const Text why = moment.ringer == Do ? why_it_rang(moment)
                                       : Text::join({why_it_rang(moment), kBellNumber}, " = ");
  ui.label(caption, why, {18, colour, true}, Align::Centre);
}

}  // namespace

Text why_it_rang(const Moment& moment) {
  if (moment.ringer == Do) return msg::a_five;
  return Text::join({moment.taken[Do].back(), moment.taken[Su].back()}, " + ");
}

void TablePanel::draw(Ui& ui, Rect rect, const Scene& scene) {
  const auto& [moment, before, motion, went_under, prefix] = scene;
  Rect area = ui.panel(rect);
  area.height += Scroller::kBar - 2;
  draw_order(ui, area.cut_bottom(ui.narrow() ? 62 : 44, 6), scene);
  if (area.width >= 560 && !went_under)
    draw_big_bell(ui, area.cut_right(area.width * 0.2F, 8), moment);

  const Rect top_row = area.cut_top(area.height / 2 - 2, 4);
  const PerPlayer<Seat> seats{Seat(top_row, rect.width < 500), Seat(area, rect.width < 500)};
  for (const Player player : kPlayers) draw_deck(ui, seats[player].deck, scene, player);
  for (const Player player : kPlayers) {
    const Cards ground = moment.ringer ? moment.taken[player] : moment.grounds[player];
    const bool just_played = moment.step > 0 && player == player_of(moment.step);
    draw_ground(ui, seats[player], ground, player, just_played ? motion : 1);
  }

  if (!before.ringer || motion >= 1) return;
  for (const Player player : kPlayers) {
    const Cards taken = before.taken[player];
    if (taken.empty()) continue;
    const Rect place = seats[player]
                           .face(taken.size() - 1)
                           .towards(seats[*before.ringer].deck_bottom(), eased(motion));
    draw_face(ui, place, taken.back(), colour_of(player), 0.99F - motion * 0.7F);
  }
}

void TablePanel::draw_deck(Ui& ui, Rect area, const Scene& scene, Player player) {
  const Moment& moment = scene.moment;
  const Cards deck = moment.decks[player];
  Rect title = area.cut_top(26, 6);
  ui.label(title.cut_left(ui.width_of(name_of(player), {19}), 10), name_of(player), {19});
  ui.label(title,
           moment.ringer == player
               ? Text(msg::in_deck_after_bell, deck.size(), scene.cards_collected())
               : Text(msg::in_deck, deck.size()),
           {14, Colour::Muted});

  const Rect strip = area.cut_top(46 + Scroller::kBar);
  if (deck.empty()) {
    ui.label(strip.moved(0, -Scroller::kBar / 2), msg::empty_deck, {15, Colour::Bad, true},
             Align::Right);
    return;
  }
  ui.label(area.cut_top(16), msg::next_card, {12, Colour::Muted}, Align::Right);
  const std::size_t under = deck.size() - (moment.ringer == player ? scene.cards_collected() : 0);
  decks_[player].draw(ui,
                      {scene.prefix + (player == Do ? "do-deck" : "su-deck"), strip,
                       Direction::Left, deck.size(), kCardPitch},
                      [&](std::size_t depth, Rect cell) {
                        cell.cut_left(5);
                        draw_small_card(ui, cell, deck[depth],
                                        depth >= under ? colour_of(player) : Colour::Edge);
                      });
}

void TablePanel::draw_order(Ui& ui, Rect area, const Scene& scene) {
  const Moment& moment = scene.moment;
  ui.fill(area.cut_top(1, 5), Colour::Line);
  const Colour colour = moment.ringer ? colour_of(*moment.ringer) : Colour::Edge;
  Rect line = area;
  line.height -= Scroller::kBar;
  if (ui.narrow()) {
    draw_bell(ui, line.cut_left(44, 10).centre(), 22, colour,
              moment.ringer ? soft(colour) : Colour::Sunken);
  }
  if (!moment.ringer) {
    ui.label(line, msg::no_bell, kCaption);
    return;
  }

  const Text caption(msg::goes_under, name_of(*moment.ringer));
  ui.label(ui.narrow() ? line.cut_top(18) : line.cut_left(ui.width_of(caption, kCaption), 12),
           caption, kCaption);
  line.height += Scroller::kBar;
  const Player loser = opponent(*moment.ringer);
  const Cards theirs = moment.taken[loser];
  order_.draw(ui, {scene.prefix + "taken", line, Direction::Right, scene.cards_collected(), 27},
              [&](std::size_t i, Rect cell) {
                cell.cut_right(3);
                if (scene.went_under) {
                  draw_small_card(ui, cell, (*scene.went_under)[i], colour);
                  return;
                }
                const bool is_theirs = i < theirs.size();
                draw_small_card(
                    ui, cell,
                    is_theirs ? theirs[i] : moment.taken[*moment.ringer][i - theirs.size()],
                    is_theirs ? colour_of(loser) : colour);
              });
}

}  // namespace nimbell::ui
