#include "web/views/halli_galli/table_panel.hpp"

#include <algorithm>

#include "core/games/halli_galli/engine.hpp"
#include "core/games/halli_galli/stage_messages.hpp"
#include "web/views/halli_galli/cards.hpp"

namespace nimbell::ui {

using namespace halli_galli;

namespace {

// A deck: its owner's name, and then a strip of cards.
constexpr Style kNameStyle{19};
constexpr float kNameHeight = 26;
constexpr float kCardPitch = 38;
constexpr float kCardHeight = 46;

// A ground: a fan of cards, and a caption below.
constexpr float kFanPitch = 22;
constexpr float kFaceAspect = 0.72F;
constexpr float kCaptionHeight = 18;

Rect cut_ground(Rect& row, bool compact) {
  constexpr float kCompactWidth = 118;
  constexpr float kCompactGap = 14;
  if (compact) return row.cut_right(kCompactWidth, kCompactGap);

  constexpr float kShare = 0.36F;
  constexpr float kWidest = 230;
  constexpr float kGap = 28;
  return row.cut_right(std::min(row.width * kShare, kWidest), kGap);
}

// A player's half of the table.
struct Seat {
  Seat(Rect row, bool compact) {
    ground = cut_ground(row, compact);
    ground_caption = ground.cut_bottom(kCaptionHeight);
    deck = row;
  }

  float face_width() const { return ground.height * kFaceAspect; }
  std::size_t most_covered() const {
    return static_cast<std::size_t>(std::max(ground.width - face_width(), 0.0F) / kFanPitch);
  }

  // The place of a card that has `below` cards under it.
  Rect face(std::size_t below) const {
    return {ground.x + times(std::min(below, most_covered()), kFanPitch), ground.y, face_width(),
            ground.height};
  }

  Rect deck_top() const { return card_at(deck.right() - kCardPitch); }
  Rect deck_bottom() const { return card_at(deck.x); }
  Rect card_at(float x) const {
    return {x, deck.y + kNameHeight + kGapUnderTitle, kCardPitch, kCardHeight};
  }

  Rect deck;
  Rect ground;
  Rect ground_caption;
};

PerPlayer<Seat> seats_in(Rect area, bool compact) {
  constexpr float kGap = 4;
  const Rect upper = area.cut_top((area.height - kGap) / 2, kGap);
  return {Seat(upper, compact), Seat(area, compact)};
}

float eased(float t) {
  return t * t * (3 - 2 * t);
}

void draw_ground(Ui& ui, const Seat& seat, Cards cards, Player player, float arrival) {
  if (cards.empty() || arrival < 1) ui.box(seat.face(0), Colour::Sunken, Colour::Line, kCardRadius);
  if (cards.empty()) return;
  const Cards shown = cards.last(std::min(cards.size(), seat.most_covered() + 1));
  for (std::size_t i = 0; i + 1 < shown.size(); ++i) draw_covered(ui, seat.face(i), shown[i]);
  draw_face(ui, seat.deck_top().towards(seat.face(shown.size() - 1), eased(arrival)), shown.back(),
            colour_of(player));
  if (shown.size() < cards.size())
    ui.label(seat.ground_caption, {msg::on_ground, cards.size()}, kFinePrint);
}

// The cards that rang on the step before, which fade on their way under the ringer's deck.
void draw_collected(Ui& ui, const PerPlayer<Seat>& seats, const Moment& before, float motion) {
  constexpr float kFirstOpacity = 0.99F;  // below 1, so that the cards are blank
  constexpr float kFade = 0.7F;
  if (!before.ringer || motion >= 1) return;
  for (const Player player : kPlayers) {
    const Cards taken = before.taken[player];
    if (taken.empty()) continue;
    const Rect place = seats[player]
                           .face(taken.size() - 1)
                           .towards(seats[*before.ringer].deck_bottom(), eased(motion));
    draw_face(ui, place, taken.back(), colour_of(player), kFirstOpacity - motion * kFade);
  }
}

// Cuts its place off the right of the table.
void draw_big_bell(Ui& ui, Rect& table, const Moment& moment) {
  constexpr float kShareOfTable = 0.2F;
  constexpr float kGap = 8;
  const Rect area = table.cut_right(table.width * kShareOfTable, kGap);

  constexpr float kRadiusShare = 0.36F;
  constexpr float kLargestRadius = 52;
  constexpr float kLift = 14;
  const float radius = std::min(area.width * kRadiusShare, kLargestRadius);
  const Point centre{area.centre().x, area.centre().y - kLift};
  if (!moment.ringer) {
    draw_bell(ui, centre, radius, Colour::Edge, Colour::Sunken);
    return;
  }
  const Colour colour = colour_of(*moment.ringer);
  draw_bell(ui, centre, radius, colour, soft(colour));

  constexpr float kWhyGap = 6;
  constexpr float kWhyHeight = 24;
  constexpr float kWhySize = 18;
  const Text why = moment.ringer == Do ? why_it_rang(moment)
                                       : Text::join({why_it_rang(moment), kBellNumber}, " = ");
  ui.label({area.x, centre.y + radius + kWhyGap, area.width, kWhyHeight}, why,
           {kWhySize, colour, true}, Align::Centre);
}

}  // namespace

Text why_it_rang(const Moment& moment) {
  if (moment.ringer == Do) return msg::a_five;
  return Text::join({moment.taken[Do].back(), moment.taken[Su].back()}, " + ");
}

void TablePanel::draw(Ui& ui, Rect rect, const Scene& scene) {
  constexpr float kBigBellFromWidth = 560;
  constexpr float kCompactBelowWidth = 500;
  constexpr Responsive kOrderHeight{.narrow = 62, .wide = 44};
  constexpr float kOrderGap = 6;

  const auto& [moment, before, motion, went_under, prefix] = scene;
  Rect area = ui.panel(rect);
  area.height += Scroller::kBar - kGapUnderScroller;  // the last bar lies in the padding
  draw_order(ui, area.cut_bottom(ui.resolve(kOrderHeight), kOrderGap), scene);
  if (area.width >= kBigBellFromWidth && !went_under) draw_big_bell(ui, area, moment);

  const PerPlayer<Seat> seats = seats_in(area, rect.width < kCompactBelowWidth);
  for (const Player player : kPlayers) draw_deck(ui, seats[player].deck, scene, player);
  for (const Player player : kPlayers) {
    const Cards ground = moment.ringer ? moment.taken[player] : moment.grounds[player];
    const bool just_played = moment.step > 0 && player == player_of(moment.step);
    draw_ground(ui, seats[player], ground, player, just_played ? motion : 1);
  }
  draw_collected(ui, seats, before, motion);
}

void TablePanel::draw_deck(Ui& ui, Rect area, const Scene& scene, Player player) {
  constexpr float kNameGap = 10;
  constexpr float kCardGap = 5;
  constexpr float kNextLabelHeight = 16;

  const Moment& moment = scene.moment;
  const Cards deck = moment.decks[player];
  Rect title = area.cut_top(kNameHeight, kGapUnderTitle);
  ui.label(title.cut_left(ui.width_of(name_of(player), kNameStyle), kNameGap), name_of(player),
           kNameStyle);
  ui.label(title,
           moment.ringer == player
               ? Text(msg::in_deck_after_bell, deck.size(), scene.cards_collected())
               : Text(msg::in_deck, deck.size()),
           kMutedNote);

  const Rect strip = area.cut_top(kCardHeight + Scroller::kBar);
  if (deck.empty()) {
    ui.label(strip.moved(0, -Scroller::kBar / 2), msg::empty_deck, {kBodySize, Colour::Bad, true},
             Align::Right);
    return;
  }
  decks_[player].rewind_for(moment.step);
  const std::size_t under = deck.size() - (moment.ringer == player ? scene.cards_collected() : 0);
  decks_[player].draw(ui,
                      {scene.prefix + (player == Do ? "do-deck" : "su-deck"), strip,
                       Direction::Left, deck.size(), kCardPitch},
                      [&](std::size_t depth, Rect cell) {
                        cell.cut_left(kCardGap);
                        draw_small_card(ui, cell, deck[depth],
                                        depth >= under ? colour_of(player) : Colour::Edge);
                      });
  if (decks_[player].at_start())
    ui.label(area.cut_top(kNextLabelHeight), msg::next_card, kFinePrint, Align::Right);
}

void TablePanel::draw_order(Ui& ui, Rect area, const Scene& scene) {
  constexpr float kRuleGap = 5;
  constexpr float kBellRadius = 22;
  constexpr float kBellGap = 10;
  constexpr float kCaptionGap = 12;
  constexpr float kPitch = 27;
  constexpr float kCardGap = 3;

  const Moment& moment = scene.moment;
  ui.fill(area.cut_top(kHairline, kRuleGap), Colour::Line);
  const Colour colour = moment.ringer ? colour_of(*moment.ringer) : Colour::Edge;
  Rect line = area;
  line.height -= Scroller::kBar;
  if (ui.narrow()) {
    draw_bell(ui, line.cut_left(2 * kBellRadius, kBellGap).centre(), kBellRadius, colour,
              moment.ringer ? soft(colour) : Colour::Sunken);
  }
  if (!moment.ringer) {
    ui.label(line, msg::no_bell, kCaption);
    return;
  }

  const Text caption(msg::goes_under, name_of(*moment.ringer));
  ui.label(ui.narrow() ? line.cut_top(kCaptionHeight)
                       : line.cut_left(ui.width_of(caption, kCaption), kCaptionGap),
           caption, kCaption);
  line.height += Scroller::kBar;
  const Player loser = opponent(*moment.ringer);
  const Cards theirs = moment.taken[loser];
  order_.rewind_for(moment.step);
  order_.draw(ui, {scene.prefix + "taken", line, Direction::Right, scene.cards_collected(), kPitch},
              [&](std::size_t i, Rect cell) {
                cell.cut_right(kCardGap);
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
