// Halli Galli, written plainly.
//
// Do and Su each have a face-down deck and an empty ground. Do starts, and they alternate.
// A step is one player's turn:
//
//  1. The player moves the top card of their deck onto their own ground.
//  2. If that deck is now empty, the player loses at once, before any bell.
//  3. If a ground shows a 5, Do rings. Otherwise, if the two top cards add up to 5, Su rings.
//  4. The ringer puts the opponent's ground under their deck, then their own, each in the order
//     in which it was played.
//
// After M steps the larger deck wins. Grounds do not count, and equal decks are a draw.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <string_view>
#include <vector>

#include "core/games/halli_galli/input.hpp"

namespace nimbell::halli_galli {

inline constexpr Card kBellNumber = 5;

// For Do, for Su, and for a draw.
inline constexpr std::array<std::string_view, 3> kAnswers{"do", "su", "dosu"};

// Whose turn a step is. Steps count from 1.
constexpr Player player_of(Step step) {
  return step % 2 == 1 ? Do : Su;
}

// How many cards a player has played once `step` steps are done.
constexpr std::uint32_t cards_played(Player player, Step step) {
  return player == Do ? (step + 1) / 2 : step / 2;
}

struct Outcome {
  Step steps = 0;  // really played
  PerPlayer<std::uint32_t> decks{};

  // Nothing for a draw. A deck that ran out is the smaller one, so it needs no case of its own.
  std::optional<Player> winner() const;
  bool ran_out() const { return decks[Do] == 0 || decks[Su] == 0; }

  // "do", "su" or "dosu".
  std::string_view answer() const;

  bool operator==(const Outcome&) const = default;
};

struct Table {
  explicit Table(const Input& input);

  // Plays the next step and returns who rang. The game must not be over.
  std::optional<Player> play();

  Outcome outcome() const;
  bool is_over(Step last_step) const { return step >= last_step || outcome().ran_out(); }

  PerPlayer<std::deque<Card>> decks;     // top card first
  PerPlayer<std::vector<Card>> grounds;  // top card last
  Step step = 0;
};

// The plain twin of solve(). O(N + M).
Outcome solve_plainly(const Input& input);

}  // namespace nimbell::halli_galli
