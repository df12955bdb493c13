// The table at one step: decks, grounds and the bell.
#pragma once

#include "core/games/halli_galli/replay.hpp"
#include "web/widgets/scroller.hpp"

namespace nimbell::ui {

constexpr Colour colour_of(halli_galli::Player player) {
  return player == halli_galli::Do ? Colour::First : Colour::Second;
}

// "a 5" or "2 + 3", for a step that rang.
Text why_it_rang(const halli_galli::Moment& moment);

struct Scene {
  halli_galli::Moment moment;

  // While `motion` is below 1, the step's card is on its way to the ground, and the cards that
  // rang on the step before are on theirs under the deck.
  halli_galli::Moment before{};
  float motion = 1;

  // For a game that may not follow the rules: what its bell really put under the deck.
  std::optional<halli_galli::Cards> went_under{};

  // Keeps the names of two tables' controls apart.
  std::string prefix{};

  std::size_t cards_collected() const {
    return went_under ? went_under->size() : moment.cards_taken();
  }
};

class TablePanel {
 public:
  static constexpr float kLeastWideHeight = 290;

  static float height(const Ui& ui) { return ui.resolve(kHeight); }

  void draw(Ui& ui, Rect rect, const Scene& scene);

 private:
  static constexpr Responsive kHeight{.narrow = 330, .wide = 336};

  void draw_deck(Ui& ui, Rect area, const Scene& scene, halli_galli::Player player);
  void draw_order(Ui& ui, Rect area, const Scene& scene);

  halli_galli::PerPlayer<Scroller> decks_;
  Scroller order_;
};

}  // namespace nimbell::ui
